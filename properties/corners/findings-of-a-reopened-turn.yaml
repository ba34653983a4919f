format: 1
agents:
  lead:
    script:
      - calls: [{ delegate: helper }]
  helper:
    script:
      - calls: [{ delegate: scout, maxModelCalls: 1 }]
  scout:
    script:
      - calls:
          - { tool: search, approval: { answer: approve, takes: 1s } }
          - { tool: search, size: 655, count: 6 }
events: [{ at: 4s, do: drain }]
