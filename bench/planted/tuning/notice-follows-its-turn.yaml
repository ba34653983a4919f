about: A turn's notices are added after its reply, so a late outcome comes between the calls and their results.
file: storage/transcript.ts
replace: |-
  for (const note of notes) this.add(note);
      if (!isEmptyTurn(reply)) this.add(reply);
with: |-
  if (!isEmptyTurn(reply)) this.add(reply);
      for (const note of notes) this.add(note);
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - {}
        - { repeat: 1, calls: [{ tool: search }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 20s, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: answered }] }
