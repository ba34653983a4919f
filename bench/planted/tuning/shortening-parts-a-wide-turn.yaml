about: A shortening takes only the first result along with its turn, so the other results of that turn are sent with no call.
file: context/shorten.ts
replace: |-
  while (cut[to]?.role === 'tool') to += 1;
with: |-
  if (cut[to]?.role === 'tool') to += 1;
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: read_file, size: 2500, count: 6 }] }] }
  expect: { calls: { job: { status: completed } } }
