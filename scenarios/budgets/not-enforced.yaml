about: A host's runner that cannot stop at a budget runs past it, and the result says so.
limits: { maxModelCalls: 2 }
host: { budgets: false }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: over }] }]
  worker:
    script: [{ repeat: 4, calls: [{ tool: search }] }]
expect:
  calls:
    over: { status: completed, budgetEnforced: false, text: No call budget was enforced., child: { modelCalls: 5 } }
