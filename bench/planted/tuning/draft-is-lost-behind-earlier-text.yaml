about: The text of a call that was cut off counts only if no turn had any, so a child's latest words are missing from its partial work.
file: threads/partial.ts
replace: |-
  const text = join([...texts, draft.text]);
with: |-
  const text = join(texts) || join([draft.text]);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: I will look., calls: [{ tool: search }] }, { says: The tide is at noon, fault: cut }] }
  expect: { calls: { job: { text: The tide is at noon } } }
