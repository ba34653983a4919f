about: Only a leg that reached its tree's limit falls back on its turns, so one whose wrap-up is cut off hands back no work.
file: work/leg.ts
replace: |-
  if (isBlank(summary)) return this.end(
with: |-
  if (limit === 'tree') return this.end(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 1 }] }] }
    worker: { script: [{ says: The tide is at noon., calls: [{ tool: search }] }, { takes: 30s }] }
  events: [{ at: 10s, do: drain }]
  expect: { calls: { job: { text: The tide is at noon. } } }
