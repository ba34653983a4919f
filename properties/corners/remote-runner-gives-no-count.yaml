about: One runner answers with no count of its model calls, and another throws a content filter's refusal.
host: { budgets: false }
limits: { maxTreeModelCalls: 5 }
agents:
  lead: { script: [{ calls: [{ delegate: sandbox, as: uncounted }, { delegate: blocked, as: filtered }] }] }
  sandbox: { runner: remote }
  blocked: { runner: remote, script: [{ fault: blocked }] }
expect:
  calls:
    uncounted: { status: completed, budgetEnforced: false, resumable: true }
    filtered: { status: failed, reason: content_filter }
