limits: { maxWait: 1s }
store:
  damage: [{ at: 42s, record: all, fault: malformed }]
agents:
  lead:
    script:
      - calls: [{ delegate: slow, as: a }]
      - calls: [{ cancel: a }, { delegate: quick }]
      - {}
  slow: { script: [{ takes: 1m }] }
  quick: { script: [{ takes: 5s }] }
events: [{ at: 20s, do: stop }, { at: 1m, do: crash }]
