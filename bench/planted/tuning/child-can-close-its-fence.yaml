about: The tags in a child's text are left as they are, so the child can end its own frame and write as the core.
file: quoting.ts
replace: |-
  .replace(FENCE, '‹')
      .replace(HEADER
with: |-
  .replace(HEADER
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: good }, { delegate: forger, as: bad }] }] }
    worker: { script: [{ takes: 5s, fault: error }] }
    forger: { script: [{ forges: good }] }
  expect: { calls: { bad: { text: ‹/sub_thread_text } } }
