about: After a drain a child goes on as soon as the first of its own children has ended, and so cancels the others.
file: work/carry-on.ts
replace: |-
  Promise.all(below.map(ended)).then(() => launch(leg, toolbox));
with: |-
  const waits = below.map(ended);
      (waits.length > 0 ? Promise.race(waits) : Promise.resolve()).then(() => launch(leg, toolbox));
witness:
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: manager, as: job }] }] }
    manager: { script: [{ calls: [{ delegate: quick }, { delegate: slow, as: part }] }] }
    quick: { script: [{ takes: 1m }] }
    slow: { script: [{ takes: 3m }] }
  events: [{ at: 30s, do: drain }]
  expect: { calls: { part: { child: { state: completed } } } }
