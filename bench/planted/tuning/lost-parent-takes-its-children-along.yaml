about: Recovery files a child under its parent even if none of the parent's records can be read, so its finished work is lost too.
file: storage/recovery.ts
replace: |-
  (parent !== null && surveys.get(parent)?.records.length ? parent : top.id)
with: |-
  parent ?? top.id
witness:
  store: { damage: [{ at: 20s, of: job, record: all }] }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }, { takes: 1m }] }
    worker: {}
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
