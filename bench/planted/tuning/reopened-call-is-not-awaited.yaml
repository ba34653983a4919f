about: The loop does not wait for the calls that it reopens, so after a drain the model is called while the person is still being asked.
file: ports/runner.ts
replace: |-
  if (waiting.length > 0) await Promise.all(
with: |-
  if (waiting.length > 0) void Promise.all(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: approve, takes: 1m } }] }] }
  events: [{ at: 30s, do: drain }]
