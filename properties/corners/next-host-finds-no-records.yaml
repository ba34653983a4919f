about: All of the top agent's records vanish as the host is drained, so the next host numbers its own from the start.
store: { damage: [{ at: 5s, fault: missing }, { at: 10s, record: all, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: helper, as: c2 }]
      - calls: [{ resume: c2 }]
      - calls: [{ send: c2 }]
  helper: {}
events:
  - { at: 0s, do: prompt }
  - { at: 6s, do: crash }
  - { at: 0s, do: prompt }
  - { at: 1s, do: crash }
  - { at: 0s, do: prompt }
  - { at: 10s, do: drain }
