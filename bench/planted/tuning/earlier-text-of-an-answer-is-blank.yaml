about: A child that answered is always shown by its answer, so a wait for what it wrote earlier comes back empty.
file: render.ts
replace: |-
  if (earlier !== undefined)
      return
with: |-
  if (earlier !== undefined && result.status !== 'completed')
      return
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, earlier: true, as: more }] }] }
    worker: { script: [{ says: The long report., calls: [{ tool: save }] }, { says: Done. }] }
  expect: { calls: { more: { text: The long report. } } }
