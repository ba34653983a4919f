about: A leg that never started stops listening for its launch, so the host is not warned of a child that appears after a stop.
file: work/leg.ts
replace: |-
  runtime.launches.abandon(conversationId, callId);
with: |-
  runtime.launches.stopListening(callId);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, start: { takes: 30s } }] }] }
    worker: {}
  events: [{ at: 10s, do: stop }]
