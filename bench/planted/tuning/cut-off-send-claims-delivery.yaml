about: A send that stops waiting for the store says that its message was delivered, although the child ends without it.
file: tools/sub-threads.ts
replace: |-
  call.act({ kind: 'send', status: 'unconfirmed',
with: |-
  call.act({ kind: 'send', status: 'delivered',
witness:
  limits: { maxWait: 3s }
  store: { outages: [{ from: 8s, for: 10s, takes: 4s }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 5s, calls: [{ send: job, as: note }] }] }
    worker: { script: [{ takes: 11500ms }] }
  expect: { calls: { note: { status: unconfirmed } } }
