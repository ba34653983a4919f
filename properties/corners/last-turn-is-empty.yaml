about: An empty last turn has no calls, so the lead is not asked again as if its tools had been ignored.
agents:
  lead: { maxModelCalls: 1, script: [{ calls: [{ tool: search }] }, { fault: empty }] }
expect:
  totals: { children: 0 }
  rounds: [{ outcome: failed }]
