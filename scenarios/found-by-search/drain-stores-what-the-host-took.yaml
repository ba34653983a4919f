about: A drain begins while the outcome of the host's resume is being stored. It waits for the note that the host took that outcome, and does not fail.
store: { takes: 1s }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: {}
events: [{ at: 1m, do: resume, of: job }, { at: 1m 2500ms, do: drain }]
expect:
  calls:
    job: { child: { state: completed } }
