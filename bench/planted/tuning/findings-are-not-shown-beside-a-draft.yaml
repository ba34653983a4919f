about: A result shows what the child's tools returned only if it has no text, so a draft hides the findings.
file: render.ts
replace: |-
  findings && `The last
with: |-
  (result.partial.kind === 'text' ? '' : findings) && `The last
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: Looking., calls: [{ tool: search }] }, { fault: error, times: 100 }] }
  expect: { calls: { job: { status: failed, text: sub_thread_findings } } }
