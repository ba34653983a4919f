about: An outcome that arrives does not count as news, so after two wakes that failed the host is not told of it.
file: threads/inbox.ts
replace: |-
  if (!wakes) return;
      this.wakers.add(callId);
      this.wakerChanges += 1;
with: |-
  if (wakes) this.wakers.add(callId);
witness:
  host: { wake: true }
  limits: { maxWait: 10s }
  agents:
    lead:
      script:
        - calls: [{ delegate: quick, as: first }, { delegate: slow, as: second }]
        - takes: 1s
        - { fault: error, times: 2 }
    quick: { script: [{ takes: 1m }] }
    slow: { script: [{ takes: 3m }] }
  expect:
    rounds: [{ outcome: answered }, { outcome: failed }, { outcome: failed }, { outcome: answered, delivered: [first, second] }]
