about: After a drain a parent goes on only once both of its children have ended.
agents:
  lead: { script: [{ calls: [{ delegate: manager }] }] }
  manager: { script: [{ calls: [{ delegate: quick }, { delegate: slow, as: long }] }] }
  quick: { script: [{ takes: 20s }] }
  slow: { script: [{ takes: 1m }] }
events: [{ at: 10s, do: drain }, { at: 5m, do: prompt }]
expect: { calls: { long: { child: { state: completed } } } }
