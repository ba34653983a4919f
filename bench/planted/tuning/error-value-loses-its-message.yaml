about: An Error that a tool returns is spread, which leaves out its message, so the model is not told what went wrong.
file: ports/tool-value.ts
replace: |-
  return { ...value, name, message, cause, errors };
with: |-
  return { ...value, name, cause, errors };
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: query, returns: error }] }] }
