about: A request is sent uncut while each turn is within the room of a whole turn, so a single result can be five times maxResultChars.
file: context/view.ts
replace: |-
  transcript.largestTurn <= maxCharsOf(thread);
with: |-
  transcript.largestTurn <= RESULTS_PER_TURN * maxCharsOf(thread);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: search, size: 60000 }] }] }
