about: The record in which the top agent got a child's answer is damaged. After a restart it is shown that answer again.
store:
  damage: [{ at: 1m, record: result, fault: malformed }]
agents:
  lead: { script: [{ calls: [{ delegate: digger, as: dig }] }] }
  digger: {}
events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
expect:
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [dig] }]
