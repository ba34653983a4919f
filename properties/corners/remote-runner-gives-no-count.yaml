about: A runner answers with no count of its model calls, in a tree that has a budget.
host: { budgets: false }
limits: { maxTreeModelCalls: 5 }
agents:
  lead: { script: [{ calls: [{ delegate: sandbox, as: uncounted }] }] }
  sandbox: { runner: remote }
expect:
  calls:
    uncounted: { status: completed, budgetEnforced: false, resumable: true }
