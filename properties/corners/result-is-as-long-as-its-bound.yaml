limits: { maxResultChars: 300 }
agents:
  lead:
    script:
      - calls: [{ tool: read }, { tool: read, size: 300 }]
expect: { totals: { children: 0 } }
