about: A crash ends a parent, and the host later resumes that parent's child. A drain then passes the child on, although the parent's last leg never ended.
store: {}
agents:
  lead: { script: [{ calls: [{ delegate: middle }] }] }
  middle: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 1m }] }
  worker: { script: [{}, { takes: 20s }] }
events: [{ at: 10s, do: crash }, { at: 1h, do: resume, of: job }, { at: 1h 5s, do: drain }]
expect:
  calls:
    job: { child: { state: completed } }
