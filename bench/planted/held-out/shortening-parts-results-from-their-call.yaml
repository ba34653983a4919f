about: Shortening steps over only one result of the turn that it drops, so a turn with several calls leaves results with no call.
file: context/shorten.ts
replace: |-
  while (cut[to]?.role === 'tool') to += 1;
with: |-
  if (cut[to]?.role === 'tool') to += 1;
witness:
  model: { contextWindow: 6000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - calls: [{ tool: fetch, size: 6000, count: 3 }]
        - { repeat: 4, calls: [{ tool: fetch, size: 4000 }] }
  expect: { calls: { job: { status: completed } } }
