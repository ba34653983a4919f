limits: { maxResultChars: 16000, maxRoundChildren: 101 }
agents:
  lead: { script: [{ calls: [{ delegate: short, count: 99 }, { delegate: long, count: 2 }] }] }
  short: { script: [{ size: 600 }] }
  long: { script: [{ size: 15000 }] }
