about: Late outcomes are cut only when the context is full, so many at once go far past the room that they share.
file: context/cuts.ts
replace: |-
  const share = Math.min(contextShare, fairShare(sizes, room));
with: |-
  const share = contextShare;
witness:
  limits: { maxResultChars: 1000, maxWait: 2s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 12 }] }] }
    worker: { script: [{ takes: 10s, size: 1000 }] }
  events: [{ at: 1m, do: prompt }]
