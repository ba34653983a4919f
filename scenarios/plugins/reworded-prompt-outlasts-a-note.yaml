about: A hook rewords the prompt, and the context is so small that notices have to wait. The note on those is not taken for the task.
model: { contextWindow: 543 }
host: { rewords: true }
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: helper }]
  worker:
    script:
      - calls: [{ delegate: worker }]
events: [{ at: 4s, do: crash }, { at: 0s, do: prompt }]
expect: { rounds: [{ outcome: crashed }, { outcome: answered }] }
