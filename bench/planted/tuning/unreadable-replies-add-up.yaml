about: The count of unreadable replies is not reset by a good one, so a child fails at the fourth of its whole leg.
file: ports/runner.ts
replace: |-
  inARow = 0;
          return withoutPreamble
with: |-
  return withoutPreamble
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { fault: unreadable, times: 2, calls: [{ tool: search }] }
        - { calls: [{ tool: search }] }
        - { fault: unreadable, times: 2, calls: [{ tool: search }] }
