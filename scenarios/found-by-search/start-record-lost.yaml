about: A crash kept a dead child's outcome and lost the record of its start, and the parent was never told.
store: { takes: 500ms }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: died, start: { fault: die } }] }]
  worker:
events: [{ at: 4s, do: crash }, { at: 20s, do: prompt }]
schedule:
  died/write 2: { takes: 1m }
expect:
  rounds: [{ outcome: crashed }, { outcome: answered, delivered: [died] }]
