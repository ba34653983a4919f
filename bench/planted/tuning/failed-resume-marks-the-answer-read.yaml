about: A call marks its child's last outcome as shown and not the one that it returns, so a resume that fails to start swallows an unread answer.
file: tools/call.ts
replace: |-
  reading), ending.callId);
with: |-
  reading), child.lastEnding?.callId);
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 20s, calls: [{ resume: job, start: { fault: error } }] }
    worker: { script: [{ takes: 10s }] }
