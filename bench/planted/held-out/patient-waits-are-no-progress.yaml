about: Repeated waits for a child that is still at work count as getting nowhere, so the lead is made to answer without it.
file: work/last-turn.ts
replace: |-
  function gotNowhere({ calls, results, followed }: Readonly<Batch>, before: readonly ToolCall[]): boolean {
    let asked: Set<string> | undefined;
    return calls.every((call, index) => {
      if (results[index]?.isError !== false) return true;
      if (!isDelegationTool(call.name) || followed?.has(index)) return false;
with: |-
  function gotNowhere({ calls, results }: Readonly<Batch>, before: readonly ToolCall[]): boolean {
    let asked: Set<string> | undefined;
    return calls.every((call, index) => {
      if (results[index]?.isError !== false) return true;
      if (!isDelegationTool(call.name)) return false;
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - { repeat: 13, calls: [{ wait: job, identical: true }] }
        - calls: [{ wait: job, as: last }]
    worker: { script: [{ takes: 160s }] }
  expect: { calls: { last: { status: completed } } }
