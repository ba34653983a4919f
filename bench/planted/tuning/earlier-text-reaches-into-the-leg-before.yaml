about: What a child wrote before its last turn is gathered from its whole transcript, so after a resume the lead is handed the old answer as new text.
file: work/leg.ts
replace: |-
  const earlier = earlierText(this.ownMessages, last);
with: |-
  const earlier = earlierText(this.thread.transcript.messages, last);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
        - calls: [{ resume: job, as: more }]
        - calls: [{ wait: job, earlier: true, as: before }]
    worker:
      script:
        - says: The tide is at noon.
        - { says: I had the wrong port., calls: [{ tool: search }] }
        - says: The tide is at six.
