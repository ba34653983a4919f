about: A turn does not look for a drain, so a lead whose tool has finished goes on working while the host shuts down.
file: work/turn.ts
replace: |-
  if (work.thread.scope.draining) work.pause();
with: ''
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { repeat: 4, calls: [{ tool: search, takes: 10s }] }
    worker: {}
  events: [{ at: 5s, do: drain }]
  expect: { rounds: [{ outcome: drained }] }
