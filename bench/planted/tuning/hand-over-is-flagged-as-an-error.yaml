about: A hand-over is flagged as an error, so the lead is invited to start again a child that is still at work.
file: render.ts
replace: |-
  'budget_exhausted', 'handed_over', 'delivered'
with: |-
  'budget_exhausted', 'delivered'
witness:
  limits: { maxWait: 10s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
