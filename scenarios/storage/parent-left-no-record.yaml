about: A crash loses every record of a child, but not those of the child below it, which passes to the top agent.
store: { takes: 100ms }
agents:
  lead:
    script: [{ calls: [{ delegate: manager, as: above }] }]
  manager:
    script: [{ calls: [{ delegate: worker, as: below }] }]
  worker:
    script: [{ takes: 2m }]
events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
schedule:
  above/write 1: { takes: 1h }
  above/write 2: { takes: 1h }
  above/write 3: { takes: 1h }
expect:
  rounds: [{ outcome: crashed }, { delivered: [below] }]
