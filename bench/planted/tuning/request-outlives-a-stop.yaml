about: A request for approval is not withdrawn when its work ends, so a person is still asked about a child that was stopped.
file: work/approval.ts
replace: |-
  work.onRevoke(withdraw);
      work.onDrain(withdraw);
with: |-
  work.onDrain(withdraw);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: pay, as: pay, approval: { answer: approve, takes: 1m } }] }] }
  events: [{ at: 10s, do: stop }]
