about: A reopened turn keeps the results that the replay made up, so a call that is denied on the new host is never given that answer.
file: storage/transcript.ts
replace: |-
  unclaimed.has(index) ? undefined : (this.messages[at + index] as ToolMessage),
with: |-
  this.messages[at + index] as ToolMessage,
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, as: pay, approval: { answer: deny, takes: 1m, reason: Too costly. } }] }] }
  events: [{ at: 20s, do: drain }, { at: 5m, do: prompt }]
