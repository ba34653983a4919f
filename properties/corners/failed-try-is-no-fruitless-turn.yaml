about: A try that failed does not count among the turns that got nowhere.
agents:
  lead:
    runner: retries
    script:
      - { fault: error, calls: [{ delegate: helper, as: c0 }] }
      - calls: [{ delegate: helper, as: c1 }]
      - calls: [{ wait: c1 }]
      - calls: [{ resume: c0 }]
      - calls: [{ resume: c1 }]
      - calls: [{ wait: c0 }]
      - calls: [{ wait: c0 }]
      - calls: [{ wait: c0 }]
      - { fault: error, calls: [{ wait: c0 }] }
expect: { totals: { children: 0 } }
