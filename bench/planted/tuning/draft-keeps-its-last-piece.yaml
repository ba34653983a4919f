about: Each update replaces the draft of a call, so a stream that runs on in blanks hands back none of its text.
file: work/model-call.ts
replace: |-
  draft.text += text;
with: |-
  draft.text = text || draft.text;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: The tide is at noon., fault: blanks }] }
  expect: { calls: { job: { partial: text } } }
