about: >-
  A healthy child needs longer than the round has left. The call waits until exactly the reserve, the child
  gets no cancel, and the next round is shown its answer.
agents:
  triage:
    script:
      - { takes: 20m, calls: [{ delegate: worker, as: a }] }
      - takes: 30s
      - takes: 10s
  worker:
    script:
      - { takes: 1m, repeat: 15, calls: [{ tool: search, takes: 2s }] }
      - takes: 10s
events: [{ at: 45m, do: prompt }]
expect:
  calls:
    a: { status: handed_over, settledAt: 25m, child: { state: completed, modelCalls: 16, toolCalls: 15 } }
  rounds: [{ outcome: answered, endedAt: 25m 30s }, { outcome: answered, delivered: [a] }]
control: { without: [round-budget], breaks: [inside-round] }
