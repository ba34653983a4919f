about: The threads below an agent are gathered only two levels deep, so a drain waits for the model call of a deeper child.
file: threads/thread.ts
replace: |-
  for (const thread of found) for
with: |-
  for (const thread of [...found]) for
witness:
  limits: { maxDepth: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: job }] }] }
    helper: { script: [{ takes: 2m }] }
  events: [{ at: 10s, do: drain }]
  expect: { calls: { job: { status: handed_over } } }
