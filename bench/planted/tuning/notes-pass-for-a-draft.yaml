about: A turn with no text adds its reasoning to the draft, so private notes are handed back as unfinished text.
file: threads/partial.ts
replace: |-
  texts.push(message.text);
with: |-
  texts.push(message.text || message.reasoning);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ thinks: Perhaps it is the cache., calls: [{ tool: search }] }, { fault: error }] }
  expect: { calls: { job: { partial: reasoning } } }
