about: >-
  After a crash the store is down, then hangs, and then holds what a newer release wrote. Each open is rejected and
  writes nothing, so the one that works at last finds all as it was.
limits: { maxWait: 2s, startTimeout: 10s }
store:
  outages:
    - { of: reads, from: 1m, for: 1s, fault: error }
    - { of: claims, from: 61s, for: 1s, takes: 11s }
    - { of: reads, from: 61s, for: 20s, fault: hang }
    - { of: reads, from: 81s, for: 10s, fault: newer }
agents:
  lead: { script: [{ calls: [{ delegate: digger, as: dig }] }] }
  digger: { script: [{ takes: 10s }] }
events: [{ at: 1m, do: crash }, { at: 61s, do: prompt }]
expect:
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [dig] }]
