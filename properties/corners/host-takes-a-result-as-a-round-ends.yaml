about: The note that the host took a result is still being stored when a round answers.
store: { takes: 250ms }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c3 }]
  worker: {}
events: [{ at: 7h 20.3s, do: resume, of: c3 }, { at: 7h 20.8s, do: prompt }]
