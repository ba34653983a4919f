about: Findings are gathered from a child's whole transcript, so a resumed leg that fails hands back what its tools found for the earlier task.
file: work/leg.ts
replace: |-
  ownMessages.concat(transcript.openResults),
with: |-
  transcript.messages.concat(transcript.openResults),
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ resume: job, as: more }] }
    worker: { script: [{ calls: [{ tool: search }] }, {}, { fault: error }] }
