about: A resume whose launch has not reported counts as handed over, so the lead is promised an answer that never comes.
file: tools/call.ts
replace: |-
  leg.started ? 'handed_over'
with: |-
  leg.started || leg.thread.lastEnding ? 'handed_over'
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first, as: again, start: { fault: hang } }]
    worker: {}
  expect: { calls: { again: { status: start_unconfirmed } } }
