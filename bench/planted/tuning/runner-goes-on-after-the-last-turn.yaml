about: A round does not end with the reply of its last turn, so a runner that would go on calls the model again and again past the lead's budget.
file: work/round.ts
replace: |-
  if (this.lastReply) return this.lastReply.then(({ text }) => this.endWith(text));
      this.lastTurn ??=
with: |-
  this.lastTurn ??=
witness:
  limits: { roundCap: 6m }
  agents:
    lead:
      runner: retries
      maxModelCalls: 2
      script: [{ takes: 10s, repeat: 5, calls: [{ delegate: worker }] }]
    worker: {}
  expect: { rounds: [{ outcome: answered }] }
