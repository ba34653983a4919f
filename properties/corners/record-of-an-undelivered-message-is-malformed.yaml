about: A child ends while a message to it is being stored, and the record that says so is malformed.
limits: { maxWait: 3s }
store: { takes: 1s, damage: [{ at: 60s, of: job, record: all, fault: malformed }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ send: job, as: message }] }] }
  worker: { script: [{ takes: 3.5s }] }
events: [{ at: 2m, do: crash }]
expect:
  calls:
    message: { status: finished }
