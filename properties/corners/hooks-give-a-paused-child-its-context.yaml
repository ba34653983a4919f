about: The next host has no context for a paused child, so that of the runner above it stands in.
agents:
  lead: { runner: hooks, script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 20s }] }
events: [{ at: 10s, do: drain }]
expect:
  calls:
    job: { child: { state: completed } }
