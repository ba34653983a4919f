about: A decision is read without its reason, so the model is not told why a person said no.
file: ports/approval.ts
replace: |-
  return { approved, reason: typeof reason === 'string' ? reason : undefined, value };
with: |-
  return approved ? { approved, value } : { approved };
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: deny, reason: Too costly. } }] }] }
