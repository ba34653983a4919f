about: A call with broken arguments is refused only if its tool is unknown, so a real tool runs with empty input.
file: tools/toolbox.ts
replace: |-
  isRefused && !isDelegationTool(name) ? refuser(toolCall) : (given ?? toolFor(work.thread, toolCall));
with: |-
  given ?? toolFor(work.thread, toolCall) ?? (isRefused && !isDelegationTool(name) ? refuser(toolCall) : undefined);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, arguments: broken }] }] }
  expect: { calls: { job: { child: { toolCalls: 0 } } } }
