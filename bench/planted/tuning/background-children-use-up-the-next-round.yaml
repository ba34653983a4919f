about: A round begins its count of children with those that are still running, so the lead is refused a child that the round allows.
file: work/round.ts
replace: |-
  const ledger = new Ledger(null, maxRoundChildren);
      super(
with: |-
  const ledger = new Ledger(null, maxRoundChildren);
      for (const _ of top.runningChildren) ledger.addChild();
      super(
witness:
  limits: { maxRoundChildren: 2, maxWait: 5s }
  agents:
    lead:
      script:
        - calls: [{ delegate: slow, count: 2 }]
        - {}
        - calls: [{ delegate: quick, as: next }]
    slow: { script: [{ takes: 4m }] }
    quick: {}
  events: [{ at: 1m, do: prompt }]
  expect: { calls: { next: { status: completed } } }
