about: The call's budget wins, held to the ceiling. Then comes the agent's, and then the core's. Zero is not set.
limits: { maxModelCalls: 4, budgetCeiling: 6 }
agents:
  lead:
    script:
      - calls:
          - { delegate: frugal, as: asked, maxModelCalls: 3 }
          - { delegate: frugal, as: held, maxModelCalls: 50 }
          - { delegate: frugal, as: agents, maxModelCalls: 0 }
          - { delegate: plain, as: cores }
          - { delegate: plain, as: negative, maxModelCalls: -1 }
  frugal:
    maxModelCalls: 2
    script: [{ repeat: 20, calls: [{ tool: search }] }]
  plain:
    script: [{ repeat: 20, calls: [{ tool: search }] }]
expect:
  calls:
    asked: { status: budget_exhausted, text: "Incomplete: the sub-thread used all of its model calls", child: { modelCalls: 4 } }
    held: { child: { modelCalls: 7 } }
    agents: { child: { modelCalls: 3 } }
    cores: { resumable: true, text: pass its childId as `resume`, child: { modelCalls: 5 } }
    negative: { status: not_started, reason: invalid_input, text: max_llm_calls }
control: { without: [call-budget], breaks: [bounded-spend] }
