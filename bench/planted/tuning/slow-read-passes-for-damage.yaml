about: A transcript that could not be read back in time is reported as damaged, so the lead is told to give up a child that is sound.
file: work/launch.ts
replace: |-
  if (loaded === 'unread') return giveUp(leg, notStored);
    if (loaded === 'damaged') return
with: |-
  if (typeof loaded === 'string') return
witness:
  store: { outages: [{ from: 10s, for: 1m, of: reads, fault: hang }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { takes: 20s, calls: [{ resume: job, as: more }] }
    worker: {}
  expect: { calls: { more: { reason: not_stored } } }
