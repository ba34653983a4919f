about: An outcome is put in words as it is posted, so the lead is told that a child cannot be resumed long after it has cleaned up.
file: threads/thread.ts
replace: |-
  this.parent?.inbox.addOutcome(callId, this.id, outcome.status !== 'cancelled', (toolsOff) =>
        render(this.resultOf(ending, callId), toolsOff),
with: |-
  const result = this.resultOf(ending, callId);
      this.parent?.inbox.addOutcome(callId, this.id, outcome.status !== 'cancelled', (toolsOff) =>
        render(result, toolsOff),
witness:
  limits: { maxWait: 2s, timeout: 20s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 1m }] }] }
  events: [{ at: 2m, do: prompt }]
