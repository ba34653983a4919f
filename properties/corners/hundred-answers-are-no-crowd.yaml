limits: { maxRoundChildren: 92 }
agents:
  lead:
    script:
      - calls: [{ delegate: w, count: 100 }]
  w:
    script:
      - size: 993
