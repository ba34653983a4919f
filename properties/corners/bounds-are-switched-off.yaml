about: With no bound on depth, time or model calls, children still start, outlive a drain, and the lead takes 302 turns.
limits: { maxDepth: null, timeout: null, maxModelCalls: null, handOverReserve: null, roundCap: 10m }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - { repeat: 302, takes: 100ms, calls: [{ tool: search, as: search }] }
      - calls: [{ wait: job, as: end }]
  worker: { script: [{ takes: 20s }] }
events: [{ at: 10s, do: drain }, { at: 1m, do: prompt }]
expect:
  calls:
    "search#302": { status: completed }
    end: { status: completed, resumable: true }
