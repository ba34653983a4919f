about: A turn's text stays the draft after it is stored, so a child that is stopped in a tool hands it back twice.
file: work/turn.ts
replace: |-
  work.keepDraft({ text: '', reasoning: '' });
with: ''
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: I have paid one invoice., calls: [{ tool: build, takes: 5m }] }] }
  expect: { calls: { job: { status: timed_out } } }
