about: A turn remembers only its latest question to a person, so the yes to an earlier one is not stored and a crash has that tool run twice.
file: storage/transcript.ts
replace: |-
  (batch.waiting ?? new Map()).set(index, waiting)
with: |-
  new Map([[index, waiting]])
witness:
  agents:
    lead:
      script:
        - { calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 5s } }, { tool: send_mail, approval: { answer: approve, takes: 10s } }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { totals: { children: 0 } }
