about: The list shows how a child's last leg ended, although a resume has it at work again.
file: tools/sub-threads.ts
replace: |-
  const state = child.leg?.started ? 'running' : child.lastEnding?.outcome.status;
with: |-
  const state = child.lastEnding?.outcome.status ?? (child.leg?.started ? 'running' : undefined);
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job }]
        - calls: [{ list: true, as: all }]
    worker: { script: [{ takes: 1s }, { takes: 1m }] }
  expect: { calls: { all: { text: '"state":"running"' } } }
