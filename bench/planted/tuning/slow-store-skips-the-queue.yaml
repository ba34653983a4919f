about: A model call that had to wait for the store takes no provider slot, so more run at once than the host allows.
file: work/spend.ts
replace: |-
  leg.whileLive(turnStored).then(() => inSlot(leg, model))
with: |-
  leg.whileLive(turnStored).then(() => spend(leg, model))
witness:
  limits: { maxConcurrentModelCalls: 1 }
  store: { takes: 100ms }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: one }, { delegate: worker, as: two }] }] }
    worker: { script: [{ takes: 5s, repeat: 2, calls: [{ tool: search }] }] }
  expect: { calls: { one: { settledAt: 22200ms } } }
