about: Every record of a child is damaged. It is gone, and the work of its own child goes to the top agent.
store:
  damage: [{ at: 1m, of: plan, record: all }]
agents:
  lead:
    script:
      - calls: [{ delegate: planner, as: plan }]
      - {}
      - calls: [{ wait: plan, as: gone }]
  planner: { script: [{ calls: [{ delegate: digger, as: dig }] }] }
  digger: {}
events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
expect:
  calls:
    gone: { status: not_started, reason: unknown_child }
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [dig] }]
