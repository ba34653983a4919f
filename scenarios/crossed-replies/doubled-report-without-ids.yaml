about: On a host without ids, a launch that reports its start twice does not start another that is still under way.
host: { ids: false }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: stuck, start: { fault: hang } }]
      - calls: [{ delegate: worker, as: doubled, start: { takes: 5s, fault: duplicate } }]
  worker:
expect:
  calls:
    stuck: { status: start_unconfirmed, child: null }
    doubled: { status: completed }
