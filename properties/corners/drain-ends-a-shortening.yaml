about: A drain ends a turn in its summary, so the next round begins with the whole transcript.
limits: { maxWait: 2s }
model: { contextWindow: 949 }
host: { shorten: { takes: 2s, size: 199 } }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c4 }, { delegate: worker, start: { takes: 10s } }]
      - { size: 180, calls: [{ delegate: helper, as: c6 }, { list: true }] }
      - calls: [{ list: true }, { send: c6 }]
      - { size: 600, calls: [{ send: c4 }] }
      - calls: [{ send: c4 }]
  worker:
    removedAt: 1s
events: [{ at: 0s, do: prompt }, { at: 10s, do: drain }]
expect: { totals: { children: 0 } }
