about: All that a child did after a drain vanishes, so the next host carries it on once more.
store: { takes: 1.5s, damage: [{ at: 12s, of: c0, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: c0 }]
  scout:
    script:
      - calls: [{ tool: search }]
events: [{ at: 4s, do: drain }, { at: 8s, do: drain }, { at: 13s, do: crash }]
