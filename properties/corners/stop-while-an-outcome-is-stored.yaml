about: An outcome that is being stored at a stop wakes nobody.
limits: { maxWait: 2s }
host: { wake: true }
store: { outages: [{ from: 10s, for: 5s, takes: 3s }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 10s }] }
events: [{ at: 12s, do: stop }]
expect: { rounds: [{ outcome: answered }] }
