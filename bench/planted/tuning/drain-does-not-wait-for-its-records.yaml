about: Closing does not wait for its last writes, so with a slow store a drain loses the pause and the child is not carried on.
file: closing.ts
replace: |-
  if ((await storing) && store.isBehind) await store.flush();
with: ''
witness:
  store: { takes: 1s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 30s, calls: [{ tool: pay }] }] }
  events: [{ at: 10s, do: drain }]
  expect: { calls: { job: { child: { state: completed, toolCalls: 1 } } } }
