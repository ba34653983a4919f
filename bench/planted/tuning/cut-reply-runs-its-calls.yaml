about: A reply that was cut short counts as whole if it has calls, so half of a plan is carried out.
file: work/turn.ts
replace: |-
  if (reply.filtered || !reply.finished) {
with: |-
  if (reply.filtered || (!reply.finished && reply.toolCalls.length === 0)) {
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: cut-calls, calls: [{ tool: debit }, { tool: credit }] }] }
  expect: { calls: { job: { status: failed, child: { toolCalls: 0 } } } }
