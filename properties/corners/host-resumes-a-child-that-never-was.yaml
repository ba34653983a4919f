about: The host's own resume is refused. That says nothing about a later child that is called resumable.
store: { outages: [{ for: 20s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: extra5, as: job }]
      - {}
      - calls: [{ delegate: extra5 }]
  extra5: {}
events: [{ at: 10s, do: resume, of: job }, { at: 1m, do: prompt }]
