about: Outcomes arrive before a top agent that ignores `toolChoice` is asked again. They are still the last to be cut from a full context.
limits: { maxWait: 500ms }
model: { contextWindow: 1500, ignoresToolChoice: true }
agents:
  lead:
    maxModelCalls: 1
    script:
      - calls: [{ delegate: worker, count: 6, as: job }]
      - calls: [{ list: true }]
      - {}
      - { size: 1200, calls: [{ tool: search }] }
      - calls: [{ tool: search }]
  worker: { script: [{ takes: 4s, size: 800 }] }
events: [{ at: 3500ms, do: prompt }]
expect:
  rounds: [{ outcome: answered }, { outcome: answered }]
