about: A turn's results are measured from the end of the transcript, so a long one that is approved after a restart, behind the new prompt, is never cut.
file: storage/transcript.ts
replace: |-
  this.measureFrom(at);
with: |-
  this.measureFrom(this.messages.length);
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - calls: [{ tool: export, size: 30000, approval: { answer: approve, takes: 1m } }]
  events: [{ at: 30s, do: crash }, { at: 2m, do: prompt }]
  expect: { totals: { children: 0 } }
