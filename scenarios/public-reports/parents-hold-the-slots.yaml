about: Parents held all three provider slots while their children queued for one.
limits: { maxConcurrentModelCalls: 3 }
agents:
  lead:
    script:
      - calls: [{ delegate: parent, as: a }, { delegate: parent, as: b }, { delegate: parent, as: c }]
  parent:
    script: [{ takes: 5s, calls: [{ delegate: worker }] }]
  worker:
    script: [{ takes: 30s }]
expect:
  calls:
    a: { status: completed }
    b: { status: completed }
    c: { status: completed, settledAt: 37s }
control: { without: [slot-release], breaks: [bounded-wait] }
