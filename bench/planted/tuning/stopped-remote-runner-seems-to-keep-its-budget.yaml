about: A budget is flagged as not enforced only if calls were counted or the child answered, so the result of a remote runner that timed out hides that nothing held it.
file: work/leg.ts
replace: |-
  if (this.budget.isCounted || outcome.status === 'completed' || runnerIsOut) this.flagBudget(outcome);
with: |-
  if (this.budget.isCounted || outcome.status === 'completed') this.flagBudget(outcome);
witness:
  limits: { timeout: 2m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { runner: remote, script: [{ fault: hang }] }
  expect: { calls: { job: { status: timed_out, budgetEnforced: false } } }
