about: A message is written for a child whose outcome is still being stored, so after a restart it is given one that was reported as not delivered.
file: tools/sub-threads.ts
replace: |-
  if (!leg || leg.outcome) return answer('finished');
with: |-
  if (!leg) return answer('finished');
witness:
  limits: { maxWait: 5s }
  store: { outages: [{ from: 8500ms, for: 1s, takes: 3s }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 4s, calls: [{ send: job }] }
        - {}
        - { calls: [{ resume: job }] }
    worker: { script: [{ takes: 8s }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
