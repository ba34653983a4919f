limits: { maxResultChars: 4 }
agents:
  lead:
    script:
      - calls: [{ delegate: w, maxModelCalls: 1, count: 6 }]
  w:
    script:
      - calls: [{ tool: read }]
