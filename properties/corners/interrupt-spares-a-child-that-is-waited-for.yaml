about: The round waits for a child of an earlier round. An interrupt ends that wait, and not the child.
limits: { maxWait: 10s }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ wait: job }] }] }
  worker: { script: [{ takes: 1m }] }
events: [{ at: 20s, do: prompt }, { at: 25s, do: interrupt }]
expect:
  calls:
    job: { child: { state: completed } }
