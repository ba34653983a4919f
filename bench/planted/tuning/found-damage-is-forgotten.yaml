about: A resume that finds a transcript damaged does not mark its child, so the list goes on offering it as resumable.
file: storage/reload.ts
replace: |-
  journal.markDamaged();
    for (const message
with: |-
  for (const message
witness:
  store: { damage: [{ at: 10s, of: job, record: result }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 20s, calls: [{ resume: job }] }
        - { calls: [{ wait: job }, { list: true }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
