about: A child spends its tree's last model call on a delegation. The remote runner below it is not begun.
limits: { maxTreeModelCalls: 1 }
agents:
  lead: { script: [{ calls: [{ delegate: middle }] }] }
  middle: { script: [{ calls: [{ delegate: sandbox, as: job }] }] }
  sandbox: { runner: remote }
expect:
  calls:
    job: { status: budget_exhausted, child: { modelCalls: 0 } }
