about: The gate still listens for a stop after a yes, so a tool that is then cut off is also reported as never approved.
file: tools/gate.ts
replace: |-
  work.offRevoke(interrupt);
    return
with: |-
  if (!approved) work.offRevoke(interrupt);
    return
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 5s } }] }] }
  events: [{ at: 30s, do: stop }]
