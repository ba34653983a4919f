about: A runner asks about calls that share an id. Each answer must reach its own call, in any order.
agents:
  lead:
    runner: hooks
    script:
      - calls:
          - { tool: pay, toolCallId: same, approval: { answer: approve, takes: 3s } }
          - { tool: pay, toolCallId: same, approval: { answer: approve, takes: 2s } }
          - { tool: pay, toolCallId: same, approval: { answer: deny, takes: 1s } }
          - { tool: pay, toolCallId: same, approval: { answer: never } }
expect: { totals: { children: 0 } }
