about: The inbox is cleared before a reply is checked, so an outcome is lost if the reply that was shown it is cut short.
file: work/turn.ts
replace: |-
  if (reply.filtered || !reply.finished) {
with: |-
  inbox.commit(shown);
    if (reply.filtered || !reply.finished) {
witness:
  limits: { maxWait: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { fault: cut }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 30s, do: prompt }, { at: 1m, do: prompt }]
  expect: { rounds: [{ delivered: [] }, { delivered: [] }, { delivered: [job] }] }
