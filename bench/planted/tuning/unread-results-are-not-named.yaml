about: The note on what is left out names only running children, so the lead is not told of results that it lost unread.
file: context/left-out.ts
replace: |-
  if (unread.length > 0) {
with: |-
  if (running.length > 0 && unread.length > 0) {
witness:
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 40 }] }] }
    worker: { script: [{ size: 3000 }] }
