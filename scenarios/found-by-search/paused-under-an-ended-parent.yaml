about: >-
  A drain paused a child and its helper. The child's records were damaged, so both were ended. Then the record
  of the helper's end vanished, and the next host carried it on for a parent that was over.
store: { damage: [{ at: 6s, of: child }, { at: 10s, of: helper, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout, as: child }]
      - calls: [{ cancel: child }]
  scout:
    script:
      - calls: [{ delegate: scout, as: helper }, { tool: search, takes: 5s }]
events: [{ at: 3s, do: drain }, { at: 10s, do: crash }, { at: 0s, do: prompt }]
