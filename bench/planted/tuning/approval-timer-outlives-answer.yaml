about: The bound on a request for approval is cancelled only by a person's answer, so one that a stop withdraws leaves a timer that keeps the process alive for an hour.
file: work/approval.ts
replace: |-
  countdown.cancel();
with: |-
  if (outcome !== 'withdrawn') countdown.cancel();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: never } }] }] }
  events: [{ at: 20s, do: stop }]
