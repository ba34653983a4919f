limits: { storeTimeout: 1s }
store: { outages: [{ for: 1h, fault: hang }] }
agents:
  lead: { script: [{ takes: 2h }] }
