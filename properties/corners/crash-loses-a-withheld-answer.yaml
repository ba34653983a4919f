about: A crash loses the record that releases a withheld answer. The notice before that answer is old, and is not shown anew.
limits: { maxWait: 1s, storeTimeout: 1s }
store: { outages: [{ from: 3s, for: 1s, fault: error }, { from: 4s, for: 3s, takes: 3s }] }
agents:
  lead:
    maxModelCalls: 3
    runner: hooks
    script:
      - calls: [{ delegate: helper, as: c3 }, { tool: search }]
      - { takes: 0s, calls: [{ resume: c3 }] }
      - { takes: 0s, calls: [{ resume: c3 }] }
  helper: {}
events:
  - { at: 0s, do: prompt }
  - { at: 7s, do: freeze, for: 2s }
  - { at: 0s, do: prompt }
  - { at: 9s, do: crash }
schedule: { top/write 15: { tie: 1 }, timer 9000ms: { tie: 1 } }
