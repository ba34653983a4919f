about: The host resumes a child whose parent has ended. A stop cancels it too.
agents:
  lead: { script: [{ calls: [{ delegate: middle }] }] }
  middle: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{}, { takes: 1m }] }
events: [{ at: 10s, do: resume, of: job }, { at: 20s, do: stop }]
expect:
  calls:
    job: { child: { state: cancelled } }
