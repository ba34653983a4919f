about: In each round the host's listener stops the work from inside another event. Nothing starts after that.
limits: { maxConcurrentTools: 1 }
host:
  stops:
    - { on: "round:started" }
    - { on: "model:started" }
    - { on: "tool:started" }
    - { on: "tool:ended", nth: 2 }
    - { on: "approval:requested" }
    - { on: "delegate:accepted" }
    - { on: "delegate:agent_spawned" }
agents:
  lead:
    script:
      - calls: [{ tool: search, as: first }]
      - calls: [{ tool: search, takes: 1s, count: 3 }]
      - calls: [{ tool: pay, approval: { answer: approve, takes: 1s } }, { tool: pay, approval: { answer: approve } }]
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: worker }]
  worker: {}
events:
  - { at: 1m, do: prompt }
  - { at: 2m, do: prompt }
  - { at: 3m, do: prompt }
  - { at: 4m, do: prompt }
  - { at: 5m, do: prompt }
  - { at: 6m, do: prompt }
  - { at: 7m, do: prompt }
expect:
  calls:
    first: { status: cancelled, text: was not run }
  totals: { modelCalls: 0 }
