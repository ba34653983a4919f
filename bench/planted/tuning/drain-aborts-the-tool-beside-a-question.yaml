about: Withdrawing a request for approval pauses its work at once, so a drain aborts a healthy tool of the same turn.
file: work/approval.ts
replace: |-
  if (!slot && work.hasAccess) work.pause();
        settle(
with: |-
  if (work.hasAccess) work.pause();
        settle(
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - calls:
            - { tool: build, as: build, takes: 1m }
            - { tool: pay, approval: { answer: approve, takes: 2m } }
  events: [{ at: 20s, do: drain }]
  expect: { calls: { build: { status: completed } } }
