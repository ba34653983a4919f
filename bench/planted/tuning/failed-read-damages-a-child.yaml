about: A read that fails marks its child as damaged, so a resume cannot be tried again once the store is back.
file: storage/reload.ts
replace: |-
  return 'unread';
with: |-
  journal.markDamaged();
      return 'unread';
witness:
  store: { outages: [{ from: 2s, for: 10s, of: reads, fault: error }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ resume: job }] }
        - { takes: 30s, calls: [{ resume: job }] }
    worker: {}
