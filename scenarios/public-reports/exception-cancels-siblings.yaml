about: One child's exception cancelled its siblings and dropped finished results.
agents:
  lead:
    script: [{ calls: [{ delegate: parent, as: a }] }]
  parent:
    script:
      - calls: [{ delegate: quick, as: done }, { delegate: broken, as: failing }, { delegate: slow, as: busy }]
  quick:
    script: [{ takes: 5s }]
  broken:
    script: [{ takes: 10s, fault: error, times: 9 }]
  slow:
    script: [{ takes: 2m }]
expect:
  calls:
    a: { status: completed }
    done: { status: completed }
    failing: { status: failed, reason: model_error }
    busy: { status: completed }
control: { without: [own-failure], breaks: [no-false-kill] }
