about: Ten errors of 300 characters share a turn that has room for far less. Each stays whole.
limits: { maxResultChars: 100 }
agents:
  lead: { script: [{ calls: [{ tool: read, fault: error, size: 283, count: 10 }] }] }
expect: { totals: { children: 0 } }
