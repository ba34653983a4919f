about: A repeated call of an ordinary tool counts as getting nowhere, so a lead that polls is made to answer early.
file: work/last-turn.ts
replace: |-
  if (!isDelegationTool(call.name) || followed?.has(index)) return false;
with: |-
  if (followed?.has(index)) return false;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { repeat: 14, calls: [{ tool: poll, identical: true, takes: 5s }] }] }
    worker: {}
  expect: { rounds: [{ outcome: answered, endedAt: 87s }] }
