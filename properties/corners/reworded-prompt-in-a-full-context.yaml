about: A hook rewords the third prompt. It is still the task, and stays when the context fills up.
model: { contextWindow: 1500 }
agents:
  lead:
    runner: hooks
    script: [{}, {}, { repeat: 8, calls: [{ tool: read, size: 1500 }] }]
events: [{ at: 10s, do: prompt }, { at: 20s, do: prompt }]
expect:
  rounds: [{}, {}, { outcome: answered }]
