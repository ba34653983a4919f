about: The answer of a runner that calls its model by itself becomes a turn only for the top agent, so a resumed remote child has its tasks and none of its answers.
file: work/work.ts
replace: |-
  if (this.access && !this.calledModel && !this.revised
with: |-
  if (this.access && this.round && !this.calledModel && !this.revised
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
    worker: { runner: remote, script: [{ says: The tide is at noon. }, { says: The ebb is at six. }] }
  expect: { calls: { more: { text: The ebb is at six. } } }
