about: The host's listener stops a late child from inside its first event, so it is never handed over.
host: { stops: [{ "on": delegate:accepted }, { "on": delegate:agent_spawned }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: worker, start: { takes: 20m } }]
  worker: {}
events: [{ at: 0s, do: prompt }]
