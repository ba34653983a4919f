about: A child ended while a message to it was being stored. The message was not delivered, and a restart put it in the child's inbox.
limits: { maxWait: 5s }
store: { outages: [{ from: 6500ms, for: 1s, takes: 3s }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ send: job, as: note }]
      - {}
      - calls: [{ resume: job, as: again }]
  worker:
    script: [{ takes: 7s }]
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    note: { status: finished }
    again: { status: completed }
