about: A journal that has stored all its records also forgets that it was damaged, so the mark that recovery writes makes a damaged child resumable.
file: storage/journal.ts
replace: |-
  store.removeBacklog(this);
with: |-
  store.removeBacklog(this);
      this.damaged = false;
witness:
  store: { damage: [{ at: 20s, of: job, record: result }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ wait: job, as: outcome }]
    worker: { script: [{ calls: [{ tool: pay }] }, { calls: [{ tool: build, takes: 2m }] }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { outcome: { status: failed, resumable: false } } }
