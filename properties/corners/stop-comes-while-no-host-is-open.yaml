about: The user presses stop while the next host cannot open the conversation, so it counts from when that one can.
limits: { maxDepth: 3, maxConcurrentTools: 1 }
store: { outages: [{ of: reads, from: 4s, for: 6s, fault: newer }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }, { tool: search, takes: 1s, count: 3 }]
  worker:
    script:
      - calls: [{ delegate: scout }]
  scout:
    script:
      - calls: [{ delegate: helper }]
  helper:
    removedAt: 10s
events: [{ at: 3s, do: drain }, { at: 9s, do: stop }, { at: 10s, do: crash }]
schedule: { timer 3000ms: { tie: 1 } }
