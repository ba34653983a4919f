about: Recovery looks for a grandchild's outcome in the top agent's transcript, so its parent is shown it again after a restart.
file: storage/recovery.ts
replace: |-
  restore(new Thread(id, agent, scope, thread), replayed);
with: |-
  restore(new Thread(id, agent, scope, thread), parent ?? replayed);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 20s }] }
    worker: {}
  events: [{ at: 10s, do: drain }]
