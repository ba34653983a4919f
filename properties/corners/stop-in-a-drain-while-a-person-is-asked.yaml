about: The user stops a round that a drain has paused at an approval. The next host closes that call before it takes a prompt.
store: {}
agents:
  lead:
    runner: hooks
    script:
      - calls: [{ tool: search, approval: { answer: deny } }, { delegate: extra15 }]
  extra15: {}
events: [{ at: 1s, do: drain }, { at: 1s, do: stop }, { at: 0s, do: prompt }]
schedule: { top/turn 1: { tie: -1 } }
expect: { totals: { children: 0 } }
