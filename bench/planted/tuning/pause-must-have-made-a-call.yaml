about: A stored pause must count at least one model call, so a child that is drained during its launch is found damaged.
file: storage/sound.ts
replace: |-
  budget: amountOrNull, modelCalls: count,
with: |-
  budget: amountOrNull, modelCalls: amountOrNull,
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 20s } }] }] }
    worker: {}
  events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
