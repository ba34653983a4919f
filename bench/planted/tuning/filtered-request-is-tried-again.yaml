about: A content filter's refusal is passed to the runner like any error, so a runner that retries sends the refused request again and again.
file: work/turn.ts
replace: |-
  if (work.hasAccess && isFiltered(error)) work.loseModel('filtered');
with: ''
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { runner: retries, script: [{ fault: blocked, times: 100 }] }
  expect: { calls: { job: { reason: content_filter, child: { modelCalls: 1 } } } }
