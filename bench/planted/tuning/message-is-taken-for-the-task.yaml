about: The last message that is no outcome is taken for the task, so a child that was sent a message loses its task when its context is full.
file: context/outline.ts
replace: |-
  return findLast((text) => text === task) ?? findLast((text) => !isRendered(text)) ?? -1;
with: |-
  return findLast((text) => text === task || !isRendered(text)) ?? -1;
witness:
  limits: { maxWait: 2s }
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ send: job }] }] }
    worker: { script: [{ takes: 2s, repeat: 10, calls: [{ tool: read_file, size: 10000 }] }] }
