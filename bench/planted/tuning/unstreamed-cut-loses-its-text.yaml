about: Only streamed text becomes partial work, so a reply that is not streamed and is cut short hands back nothing.
file: work/turn.ts
replace: |-
  work.keepDraft({ text: text || work.draft.text, reasoning: reasoning || work.draft.reasoning });
with: ''
witness:
  host: { streaming: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: cut, says: Half of the report }] }
  expect: { calls: { job: { status: failed, partial: text } } }
