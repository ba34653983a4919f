about: A record whose list of confirmed ones is malformed stays damaged in an upgraded store.
limits: { maxWait: 2s }
store: { takes: 2s, damage: [{ at: 7.256s, fault: malformed }], upgraded: true }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
  scout: {}
events: [{ at: 0s, do: crash }, { at: 2s, do: prompt }, { at: 10s, do: drain }]
