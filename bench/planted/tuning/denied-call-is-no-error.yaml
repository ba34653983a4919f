about: The result of a call that was not approved is not flagged as an error, so it reads as the tool's own output and is handed back as a finding.
file: work/approval.ts
replace: |-
  toolMessage(toolCall, text, true));
with: |-
  toolMessage(toolCall, text, false));
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay, approval: { answer: deny, takes: 5s } }] }, { fault: error }] }
