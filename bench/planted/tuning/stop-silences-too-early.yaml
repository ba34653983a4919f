about: A stop silences the inbox before it stops the children, so an outcome that was still being stored wakes the lead after it.
file: conversation.ts
replace: |-
  stopAll();
      top.waker?.stop();
with: |-
  top.waker?.stop();
      stopAll();
witness:
  limits: { maxWait: 2s }
  host: { wake: true }
  store: { outages: [{ from: 10s, for: 5s, takes: 3s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 12s, do: stop }]
  expect: { rounds: [{ outcome: answered }] }
