limits: { maxResultChars: 120 }
agents:
  lead: { script: [{ calls: [{ delegate: short, count: 5 }, { delegate: long }] }] }
  short: { script: [{ size: 100 }] }
  long: { script: [{ size: 120 }] }
