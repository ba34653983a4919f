about: A stop is ignored once a drain has begun, so a child that the user stopped is not cancelled and its tool runs on.
file: conversation.ts
replace: |-
  if (scope.closed) return;
      stopAll();
with: |-
  if (closing) return;
      stopAll();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 2, calls: [{ tool: build, takes: 1m }] }] }
  events: [{ at: 10s, do: drain }, { at: 20s, do: stop }]
  expect: { calls: { job: { status: cancelled, settledAt: 20s } } }
