about: The results of a turn that was reopened for an approval go at the end of the transcript, so its calls each have two.
file: storage/transcript.ts
replace: |-
  const at = batch.at ?? this.messages.length;
with: |-
  const at = this.messages.length;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: approve, takes: 20s } }] }] }
  events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
  expect: { calls: { job: { child: { state: completed } } } }
