limits: { maxResultChars: 1 }
agents:
  lead:
    script:
      - calls: [{ tool: read, count: 100 }, { delegate: w, maxModelCalls: 1 }]
  w:
    script:
      - calls: [{ tool: read }]
