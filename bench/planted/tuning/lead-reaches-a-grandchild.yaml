about: A child is looked up among all the threads below the caller, so the lead can cancel a helper that is not its own.
file: tools/sub-threads.ts
replace: |-
  caller.thread.children.get(requiredText(toolCall.input, 'sub_thread_id'));
with: |-
  caller.thread.descendants().find(({ id }) => id === requiredText(toolCall.input, 'sub_thread_id'));
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }, { calls: [{ cancel: help }] }] }
    manager: { script: [{ calls: [{ delegate: worker, as: help }] }] }
    worker: { script: [{ takes: 1m }] }
