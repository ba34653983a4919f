about: A message whose child ended while the message was being stored is reported as delivered.
file: tools/sub-threads.ts
replace: |-
  if (leg.outcome) return answer('finished');
      child.inbox.addMessage(call.id, text);
with: |-
  child.inbox.addMessage(call.id, text);
witness:
  limits: { maxWait: 10s }
  store: { outages: [{ from: 11500ms, for: 10s, takes: 3s }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ send: job, as: note }]
    worker: { script: [{ takes: 12s }] }
  expect: { calls: { note: { status: finished } } }
