about: A task that is the first message is not kept when a request is shortened, so the child works on without it.
file: context/shorten.ts
replace: |-
  task >= 0 && task < from
with: |-
  task > 0 && task < from
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 8, calls: [{ tool: read_file, size: 10000 }] }] }
  expect: { calls: { job: { status: completed, child: { toolCalls: 8 } } } }
