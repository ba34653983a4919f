about: A child's next model call does not wait for its last turn to be stored, so a crash gives its tree the unrecorded calls back.
file: work/spend.ts
replace: |-
  return turnStored ? leg.whileLive(turnStored).then(() => inSlot(leg, model)) : inSlot(leg, model);
with: |-
  return inSlot(leg, model);
witness:
  limits: { maxTreeModelCalls: 6 }
  store: { outages: [{ from: 1500ms, for: 4s, takes: 4500ms }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first }] }] }
    worker: { script: [{ repeat: 20, calls: [{ list: true }] }] }
  events: [{ at: 5800ms, do: crash }, { at: 1m, do: prompt }]
  expect: { totals: { modelCalls: 6 } }
