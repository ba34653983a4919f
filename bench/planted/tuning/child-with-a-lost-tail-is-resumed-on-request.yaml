about: A resume leaves it to the reading back to find damage, which cannot see that the last records had vanished before a restart, so such a child is resumed and does its work again.
file: tools/admission.ts
replace: |-
  if (resumeStatus === 'not_stored')
with: |-
  if (resumeStatus === 'not_stored' && child.journal.isBehind)
witness:
  store: { damage: [{ at: 30s, of: job, record: outcome, fault: missing }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - {}
        - calls: [{ resume: job, as: more }]
    worker: { script: [{ calls: [{ tool: pay }] }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { more: { status: not_started, reason: not_resumable } } }
