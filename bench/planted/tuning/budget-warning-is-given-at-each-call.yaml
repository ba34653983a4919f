about: The budget does not check that it has already warned, so a child is told to finish at every one of its last calls.
file: work/budget.ts
replace: |-
  if (!this.binds || this.warned || ratio === null)
with: |-
  if (!this.binds || ratio === null)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, maxModelCalls: 10 }] }] }
    worker: { script: [{ repeat: 12, calls: [{ tool: search }] }] }
