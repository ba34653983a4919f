about: Two grandchildren queue for the provider at once. Their parent's clock stands still until both have a slot.
limits: { maxConcurrentModelCalls: 1, timeout: 50s }
agents:
  lead: { script: [{ calls: [{ delegate: middle, as: job }] }] }
  middle: { script: [{ calls: [{ delegate: leaf, count: 4 }] }] }
  leaf: { script: [{ takes: 30s }] }
expect:
  calls:
    job: { status: completed }
