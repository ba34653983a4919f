about: A flush joins the wait that is under way, which does not cover its own record, so a tool runs before its call is stored and a crash has it run twice.
file: storage/journal.ts
replace: |-
  const wait = last?.sequence === this.nextSequence ? last : this.addWait();
with: |-
  const wait = last ?? this.addWait();
witness:
  limits: { maxWait: 2s }
  store: { outages: [{ from: 4s, for: 3s, takes: 3s }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - { takes: 500ms, calls: [{ list: true }] }
        - calls: [{ send: first }]
        - { takes: 20s, calls: [{ resume: first, as: again }] }
    worker: { script: [{ takes: 5s, calls: [{ tool: pay, takes: 3s }] }] }
  events: [{ at: 8s, do: crash }, { at: 15s, do: prompt }]
  expect: { calls: { first: { child: { toolCalls: 1 } } } }
