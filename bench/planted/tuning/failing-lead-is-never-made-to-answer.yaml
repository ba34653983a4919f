about: A call gets nowhere only if it has no result at all, so a lead whose every call fails goes on until its budget or its time is gone.
file: work/last-turn.ts
replace: |-
  if (results[index]?.isError !== false) return true;
with: |-
  if (!results[index]) return true;
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker }]
        - { repeat: 30, calls: [{ tool: search, fault: error }] }
    worker: {}
  expect: { rounds: [{ outcome: answered, endedAt: 13s }] }
