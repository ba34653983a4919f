about: A late outcome is not cut to the room that a full context leaves, so the lead cannot be shown it.
file: context/view.ts
replace: |-
  maxCharsOf(thread), noticeRoom, toolsOff)
with: |-
  maxCharsOf(thread), Infinity, toolsOff)
witness:
  limits: { maxWait: 10s }
  model: { contextWindow: 3500 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}] }
    worker: { script: [{ takes: 1m, size: 19000 }] }
  events: [{ at: 5m, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: answered, delivered: [job] }] }
