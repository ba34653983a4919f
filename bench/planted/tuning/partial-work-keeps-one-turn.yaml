about: Partial work holds only the last turn that had text, so a child that fails loses a report which it wrote before a short remark.
file: threads/partial.ts
replace: |-
  const text = join([...texts, draft.text]);
with: |-
  const text = join([texts.findLast((each) => !isBlank(each)) ?? '', draft.text]);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { says: High tide is at noon., calls: [{ tool: save }] }
        - { says: One more check., calls: [{ tool: search }] }
        - { fault: error }
  expect: { calls: { job: { status: failed, text: High tide is at noon. } } }
