about: A gap counts as damage only if a record says that it was confirmed, which those of the last release never do, so after an upgrade a child that has lost a record is offered for a resume.
file: storage/survey.ts
replace: |-
  confirmed[1] > from : sequence >= to,
with: |-
  confirmed[1] > from : false,
witness:
  store: { upgraded: true, damage: [{ at: 30s, of: job, record: result, fault: missing }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - {}
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { outcome: { resumable: false } } }
