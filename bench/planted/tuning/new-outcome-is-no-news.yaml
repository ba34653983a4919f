about: An outcome that arrives is not counted as news, so once two wakes have failed, no later child wakes the lead.
file: threads/inbox.ts
replace: |-
  this.wakers.add(callId);
      this.wakerChanges += 1;
with: |-
  this.wakers.add(callId);
witness:
  limits: { maxWait: 2s }
  host: { wake: true }
  agents:
    lead:
      script:
        - calls: [{ delegate: quick, as: first }, { delegate: slow, as: second }]
        - takes: 1s
        - { fault: error, times: 2 }
    quick: { script: [{ takes: 10s }] }
    slow: { script: [{ takes: 1m }] }
  expect: { rounds: [{ outcome: answered }, { outcome: failed }, { outcome: failed }, { outcome: answered }] }
