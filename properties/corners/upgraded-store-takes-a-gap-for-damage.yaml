about: In the records of the last release, a write that a crash lost costs the resume.
limits: { firstUpdateTimeout: 3s, maxConcurrentTools: 1 }
store: { takes: 1s, outages: [{ from: 7s, for: 20s, fault: hang }], upgraded: true }
agents:
  lead:
    script:
      - calls: [{ delegate: helper }]
  helper:
    script:
      - { takes: 4s, calls: [{ delegate: worker }] }
  worker:
    script:
      - calls: [{ tool: search }, { tool: search, count: 2 }]
      - fault: stall
events: [{ at: 0s, do: prompt }, { at: 30s, do: crash }]
