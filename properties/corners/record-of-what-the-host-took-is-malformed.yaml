about: The record that the host took a child's result is malformed, and is reported as damaged.
store: { damage: [{ at: 16s, fault: malformed }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: {}
events: [{ at: 10s, do: resume, of: job }, { at: 20s, do: crash }]
