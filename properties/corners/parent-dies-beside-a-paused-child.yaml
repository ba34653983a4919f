limits: { maxWait: 1s }
agents:
  lead: { script: [{ calls: [{ delegate: middle, as: a }] }, {}, { calls: [{ resume: a }] }] }
  middle:
    script:
      - calls: [{ delegate: worker, as: b }, { tool: search, takes: 1m }]
      - calls: [{ wait: b, as: later }]
  worker: { script: [{ takes: 20s }] }
events: [{ at: 6s, do: drain }, { at: 8s, do: crash }, { at: 1m, do: prompt }]
expect:
  calls:
    later: { status: failed, reason: interrupted, text: its parent died }
