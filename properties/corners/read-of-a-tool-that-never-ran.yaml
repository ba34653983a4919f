limits: { storeTimeout: 1m, maxResultChars: 1 }
store: { outages: [{ for: 30m, fault: hang }] }
agents:
  lead:
    script:
      - calls: [{ tool: read, as: t0, size: 100 }]
      - calls: [{ read: t0 }]
expect: { totals: { children: 0 } }
