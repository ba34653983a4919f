about: A child whose answer is being stored counts as running, so a cancel says that it stopped it and the answer is never shown.
file: tools/sub-threads.ts
replace: |-
  const wasRunning = leg !== undefined && !leg.outcome;
with: |-
  const wasRunning = leg !== undefined;
witness:
  limits: { maxWait: 2s }
  store: { outages: [{ from: 10s, for: 1500ms, takes: 3s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 9s, calls: [{ cancel: job }] }, { takes: 5s }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 1m, do: prompt }]
  expect: { rounds: [{ delivered: [] }, { delivered: [job] }] }
