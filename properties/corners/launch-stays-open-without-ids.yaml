about: On a host without ids, each launch stays open after its report. The next report is still known to be the next one's.
host: { ids: false }
limits: { maxWait: 5s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first, start: { takes: 1s, fault: stay } }]
      - calls: [{ delegate: worker, as: second, start: { takes: 1s, fault: stay } }]
  worker: {}
expect:
  calls:
    first: { status: completed }
    second: { status: completed }
