about: The note on what is left out counts the calls of the last turn that is kept, so a model that is shown nothing of its last turn is not told that its calls were made.
file: context/left-out.ts
replace: |-
  kept.some(isTurn) ? 0 : thread.transcript.messages.findLast(isTurn)?.toolCalls.length;
with: |-
  kept.some(isTurn) ? 0 : kept.findLast(isTurn)?.toolCalls.length;
witness:
  model: { contextWindow: 2000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, size: 400, count: 90 }] }] }
