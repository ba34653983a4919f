about: A child does not inherit its round's ledger, so the round's usage leaves out all that its children spent.
file: work/origin.ts
replace: |-
  given,
    roundLedger,
with: |-
  given,
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: search }] }] }
