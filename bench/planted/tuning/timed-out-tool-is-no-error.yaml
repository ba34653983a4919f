about: Only a tool that failed gives an error result, so the notice of one that timed out is handed back among the child's findings.
file: work/tool-run.ts
replace: |-
  status !== 'completed');
with: |-
  status === 'failed');
witness:
  limits: { toolTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, fault: hang }] }, { fault: error }] }
