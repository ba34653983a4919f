about: A drain pauses a runner between two tries, and its last record is damaged.
store: { damage: [{ at: 10s, of: c2 }] }
agents:
  lead:
    script:
      - { takes: 4s, calls: [{ delegate: scout, as: c2 }] }
  scout:
    runner: retries
    script:
      - { fault: error, times: 2 }
events: [{ at: 0s, do: prompt }, { at: 4s, do: crash }, { at: 10s, do: drain }]
