about: The last record, a person's no, vanishes. Nothing shows that the call is no longer waiting, so the person is asked again.
store: { damage: [{ at: 10s, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ tool: search, approval: { answer: deny } }]
      - takes: 10s
events: [{ at: 10s, do: drain }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
