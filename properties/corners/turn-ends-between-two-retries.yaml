store: { outages: [{ for: 1m, fault: error }] }
agents:
  lead:
    script:
      - takes: 30s
expect: { totals: { children: 0 } }
