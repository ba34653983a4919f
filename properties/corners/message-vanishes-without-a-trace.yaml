about: A child's last record, a delivered message, vanishes before a crash. No host can know that it was there.
limits: { maxWait: 1s }
host: { wake: true }
store: { damage: [{ at: 4s, of: c2, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c2 }]
      - calls: [{ send: c2 }]
      - {}
      - calls: [{ resume: c2 }]
  helper:
    script:
      - calls: [{ tool: search, fault: hang }]
events: [{ at: 0s, do: prompt }, { at: 0s, do: drain }, { at: 10s, do: crash }]
