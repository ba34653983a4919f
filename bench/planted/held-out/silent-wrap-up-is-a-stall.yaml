about: A child whose wrap-up call goes silent is reported as stalled, although it had used up its budget.
file: work/leg.ts
replace: |-
  if (this.is === 'wrapping_up') this.exhaust('leg');
      else if (how === 'stalled') this.stop('stalled');
with: |-
  if (how === 'stalled') this.stop('stalled');
      else if (this.is === 'wrapping_up') this.exhaust('leg');
witness:
  host: { streaming: false }
  limits: { requestTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }] }
    worker:
      script:
        - { repeat: 2, calls: [{ tool: search }] }
        - { takes: 3m, calls: [{ tool: search }] }
  expect: { calls: { job: { status: budget_exhausted } } }
