about: A stored outcome of any leg is taken to mean that records are missing, so a crash during a resume leaves the child damaged.
file: storage/recovery.ts
replace: |-
  parent?.storedLegs.has(unended.callId);
with: |-
  legs.some(({ callId }) => parent?.storedLegs.has(callId));
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first }]
        - calls: [{ resume: first, as: third }]
    worker: { script: [{}, { takes: 20s }] }
  events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
  expect: { calls: { third: { status: completed } } }
