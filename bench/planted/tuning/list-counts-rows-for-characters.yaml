about: A list of children takes one from its room for each row, so it is never cut to maxResultChars.
file: tools/sub-threads.ts
replace: |-
  room -= JSON.stringify(child).length + 1;
with: |-
  room -= 1;
witness:
  limits: { maxResultChars: 500 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 12 }] }, { calls: [{ list: true, as: all }] }] }
    worker: {}
  expect: { calls: { all: { text: truncated } } }
