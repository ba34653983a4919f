about: A stop silences the inbox before it ends the children, so an outcome that was waiting for the store wakes the lead.
file: conversation.ts
replace: |-
  stopAll();
      top.waker?.stop();
with: |-
  top.waker?.stop();
      stopAll();
witness:
  host: { wake: true }
  limits: { maxWait: 10s }
  store: { outages: [{ from: 50s, for: 20s, takes: 4s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ takes: 59s }] }
  events: [{ at: 62s, do: stop }]
  expect: { rounds: [{ outcome: answered }] }
