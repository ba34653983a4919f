limits: { maxResultChars: 10 }
agents:
  lead: { script: [{ calls: [{ tool: read, fault: error, count: 6 }] }] }
expect: { totals: { children: 0 } }
