about: A runner's copies of two calls have one id, so only their names tell them apart. A rule above guards its child.
agents:
  lead:
    runner: hooks
    script:
      - calls:
          - { tool: pay, toolCallId: same, approval: { answer: approve, takes: 3s } }
          - { tool: search, toolCallId: same }
      - calls:
          - { tool: search, toolCallId: same, takes: 5s }
          - { tool: pay, approval: { answer: approve, takes: 3s } }
          - { tool: pay, approval: { answer: deny, takes: 1s } }
          - { tool: read, size: 30000, as: long }
      - calls: [{ read: long, offset: 20000 }, { delegate: worker }]
  worker:
    runner: hooks
    script:
      - calls: [{ tool: pay, approval: { answer: deny } }, { tool: pay, approval: { answer: approve } }, { tool: search }]
