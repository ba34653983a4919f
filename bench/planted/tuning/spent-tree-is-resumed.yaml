about: Only a resume by the host is checked against the tree's limit, so the model can launch a child that has no calls left.
file: tools/admission.ts
replace: |-
  if (resumeStatus === 'tree_limit')
with: |-
  if (resumeStatus === 'tree_limit' && byHost)
witness:
  limits: { maxTreeModelCalls: 3 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: search }] }] }
  expect: { calls: { again: { status: not_started } } }
