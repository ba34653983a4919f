about: A remote runner returns after its timeout, with a count that spends the tree. Its child is not announced as resumable.
limits: { timeout: 10s, maxTreeModelCalls: 1 }
agents:
  lead: { script: [{ calls: [{ delegate: w }] }] }
  w: { runner: remote, script: [{ takes: 1m, ignoresCancel: true }] }
