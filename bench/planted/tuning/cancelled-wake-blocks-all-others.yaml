about: A wake that a round cancels still counts as on its way, so no later outcome wakes the lead.
file: threads/waker.ts
replace: |-
  clearTimeout(this.timer);
      this.timer = undefined;
with: |-
  clearTimeout(this.timer);
witness:
  limits: { maxWait: 2s }
  host: { wake: true }
  agents:
    lead: { script: [{ calls: [{ delegate: quick, as: first }, { delegate: slow, as: second }] }, { takes: 20s }] }
    quick: { script: [{ takes: 10s }] }
    slow: { script: [{ takes: 1m }] }
  events: [{ at: 15s, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: answered }, { outcome: answered }] }
