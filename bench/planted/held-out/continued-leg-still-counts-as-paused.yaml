about: A leg that was carried on after a drain still counts as paused, so after a crash it runs on by itself with its old counts.
file: storage/replay.ts
replace: |-
  if (open?.callId === entry.callId) open.pause = entry.type === 'paused' ? entry : undefined;
with: |-
  if (open?.callId === entry.callId && entry.type === 'paused') open.pause = entry;
witness:
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - takes: 1s
        - calls: [{ wait: job, as: read }]
    worker: { script: [{ repeat: 6, takes: 20s, calls: [{ tool: search }] }] }
  events: [{ at: 30s, do: drain }, { at: 80s, do: crash }, { at: 5m, do: prompt }]
  expect: { calls: { read: { status: failed, reason: interrupted } } }
