about: A hook rewords each prompt. The newest is still the task, and stays when the context fills up.
host: { rewords: true }
model: { contextWindow: 1500 }
agents:
  lead:
    runner: hooks
    script: [{}, {}, { repeat: 8, calls: [{ tool: read, size: 1500 }] }]
events: [{ at: 10s, do: prompt }, { at: 20s, do: prompt }]
expect:
  totals: { children: 0 }
  rounds: [{}, {}, { outcome: answered }]
