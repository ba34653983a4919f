about: Hosts are started with one mistake each in their options.
agents:
  lead: { script: [{ calls: [{ tool: search }] }] }
  worker: {}
events:
  - { at: 1m, do: misuse, option: limits, value: 5 }
  - { at: 1m, do: misuse, option: limits.timeOut, value: 1000 }
  - { at: 1m, do: misuse, option: limits.timeout, value: 0 }
  - { at: 1m, do: misuse, option: limits.timeout, value: 2147483648 }
  - { at: 1m, do: misuse, option: limits.timeout, value: "5" }
  - { at: 1m, do: misuse, option: limits.maxDepth, value: 0 }
  - { at: 1m, do: misuse, option: limits.maxDepth, value: 1.5 }
  - { at: 1m, do: misuse, option: limits.budgetWarnRatio, value: 0 }
  - { at: 1m, do: misuse, option: limits.budgetWarnRatio, value: 80 }
  - { at: 1m, do: misuse, option: limits.handOverReserve, value: -1 }
  - { at: 1m, do: misuse, option: limits.handOverReserve, value: 1800000 }
  - { at: 1m, do: misuse, option: top, value: Lead }
  - { at: 1m, do: misuse, option: retries, value: 3 }
  - { at: 1m, do: misuse, option: agents, value: [] }
  - { at: 1m, do: misuse, option: agents, value: null }
  - { at: 1m, do: misuse, option: agents.worker, value: Find the facts. }
  - { at: 1m, do: misuse, option: agents.worker, value: null }
  - { at: 1m, do: misuse, option: agents.worker.tools, value: true }
  - { at: 1m, do: misuse, option: agents.worker.delegates, value: true }
  - { at: 1m, do: misuse, option: agents.worker.instructions, value: [Find the facts.] }
  - { at: 1m, do: misuse, option: agents.worker.maxModelCalls, value: 0 }
  - { at: 1m, do: misuse, option: agents.worker.runner, value: {} }
  - { at: 1m, do: misuse, option: agents.worker.delegates, value: worker }
  - { at: 1m, do: misuse, option: agents.worker.delegates, value: [lead] }
  - { at: 1m, do: misuse, option: agents.worker.tools, value: [search] }
  - { at: 1m, do: misuse, option: agents.worker.tools.search, value: null }
  - { at: 1m, do: misuse, option: agents.worker.tools.search.needsApproval, value: always }
  - { at: 1m, do: misuse, option: agents.worker.tools.delegate_to_agent, value: {} }
  - { at: 1m, do: misuse, option: model }
  - { at: 1m, do: misuse, option: model.call, value: null }
  - { at: 1m, do: misuse, option: model.streaming, value: "true" }
  - { at: 1m, do: misuse, option: store.write, value: null }
  - { at: 1m, do: misuse, option: store.read, value: null }
  - { at: 1m, do: misuse, option: store.claim, value: true }
  - { at: 1m, do: misuse, option: launcher, value: {} }
  - { at: 1m, do: misuse, option: approve, value: true }
  - { at: 1m, do: misuse, option: shorten, value: 2000 }
  - { at: 1m, do: misuse, option: onEvent, value: console }
