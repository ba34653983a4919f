about: A child's model calls wait for a slow store, so that a crash cannot make its tree forget them.
limits: { maxTreeModelCalls: 6 }
store: { takes: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ list: true }]
  worker:
    script: [{ takes: 100ms, repeat: 10, calls: [{ list: true }] }]
events: [{ at: 6s, do: crash }]
expect:
  totals: { modelCalls: 2 }
