about: The tool that reads on is offered only after a shortening, so a result that was cut for its size cannot be read to its end.
file: context/view.ts
replace: |-
  kept !== whole &&
with: |-
  shortening &&
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: dump, size: 50000, as: big }] }, { calls: [{ read: big, offset: 20000, as: more }] }] }
  expect: { calls: { more: { status: completed } } }
