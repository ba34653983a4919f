about: A tree is charged for a model call only once that has ended, so helpers that run side by side overshoot its limit.
file: work/spend.ts
replace: |-
  thread.ledger.spend(1);
    budget.spend(1);
    if (isSpent) return wrapUp(leg, model);
    if (!warns) return takeTurn(leg, model);
    leg.emitLeg({ type: 'delegate:budget_warning', used, budget: limit as number });
    const notice = `You have used ${used} of your ${limit} model calls. Start to finish your work.`;
    return takeTurn(leg, model, { notice });
with: |-
  const charge = (): void => thread.ledger.spend(1);
    budget.spend(1);
    if (isSpent) return wrapUp(leg, model).finally(charge);
    if (!warns) return takeTurn(leg, model).finally(charge);
    leg.emitLeg({ type: 'delegate:budget_warning', used, budget: limit as number });
    const notice = `You have used ${used} of your ${limit} model calls. Start to finish your work.`;
    return takeTurn(leg, model, { notice }).finally(charge);
witness:
  limits: { maxTreeModelCalls: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper, count: 4 }] }] }
    helper: { script: [{ takes: 10s }] }
  expect: { totals: { modelCalls: 3 } }
