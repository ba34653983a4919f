about: Recovery checks for vanished records only in a leg that was cut off, so a child that finished after a drain and lost those records is carried on and does its work again.
file: storage/recovery.ts
replace: |-
  const unended = paused ?? (interrupted ? legs.at(-1) : undefined);
with: |-
  const unended = interrupted ? legs.at(-1) : undefined;
witness:
  store:
    damage:
      - { at: 3m, of: job, fault: missing }
      - { at: 181s, of: job, fault: missing }
      - { at: 182s, of: job, fault: missing }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 30s }] }
  events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }, { at: 4m, do: crash }, { at: 6m, do: prompt }]
