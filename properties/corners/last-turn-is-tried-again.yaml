about: >-
  A runner retries the model call of its last turn. The fourth try still reaches the model, and a fifth does not. When
  it would go on after its last turn, the round ends with that turn's text.
agents:
  lead:
    runner: retries
    maxModelCalls: 1
    script:
      - calls: [{ tool: search }]
      - { fault: error, times: 3 }
      - calls: [{ tool: search }]
      - { fault: error, times: 4 }
events: [{ at: 1m, do: prompt }]
expect:
  totals: { children: 0 }
  rounds: [{ outcome: answered, endedAt: 5s }, { outcome: failed, endedAt: 1m 5s }]
