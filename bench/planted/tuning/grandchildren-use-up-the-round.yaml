about: Grandchildren count among their round's children, so the lead is refused a child that it is allowed.
file: tools/delegate.ts
replace: |-
  leg.begin(caller.round?.ledger);
with: |-
  leg.begin(caller.origin.roundLedger);
witness:
  limits: { maxRoundChildren: 2 }
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }, { calls: [{ delegate: worker, as: second }] }] }
    manager: { script: [{ calls: [{ delegate: worker }] }] }
    worker: {}
  expect: { calls: { second: { status: completed } } }
