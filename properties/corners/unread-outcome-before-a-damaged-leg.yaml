about: The host resumes a child whose outcome is unread, and the first record of that leg is damaged. That outcome is still delivered.
limits: { maxWait: 2s }
store: { damage: [{ at: 30s, of: job, record: leg }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 5s }] }
events: [{ at: 10s, do: resume, of: job }, { at: 40s, do: crash }, { at: 50s, do: prompt }]
expect:
  rounds: [{ delivered: [] }, { delivered: [job] }]
