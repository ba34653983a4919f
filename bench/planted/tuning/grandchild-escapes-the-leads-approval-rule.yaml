about: Only the runner of an agent's own parent is asked which calls need approval, so a grandchild runs a tool that the lead's runner guards.
file: tools/gate.ts
replace: |-
  origin.runners.slice(0, -1))
with: |-
  origin.runners.slice(-2, -1))
witness:
  agents:
    lead: { runner: hooks, script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper }] }] }
    helper: { runner: hooks, script: [{ calls: [{ tool: pay, as: payment, approval: { answer: deny, takes: 10s } }] }] }
