about: Only a tree's first child is held to the number of its children, so deeper agents can start more without end.
file: tools/admission.ts
replace: |-
  if (thread.parent && !thread.ledger.allowsChild) {
with: |-
  if (thread.depth === 1 && !thread.ledger.allowsChild) {
witness:
  limits: { maxDepth: 3, maxTreeChildren: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: extra }] }] }
    helper: {}
  expect: { calls: { extra: { status: not_started } } }
