about: A child appears while a wait follows it. A crash ends that wait, and a listener stops the next round.
limits: { maxWait: 2s }
host: { stops: [{ "on": tool:started }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: c0, start: { takes: 4s } }]
      - calls: [{ wait: c0 }]
      - calls: [{ tool: search }]
  worker: {}
events: [{ at: 6s, do: crash }, { at: 0s, do: prompt }]
