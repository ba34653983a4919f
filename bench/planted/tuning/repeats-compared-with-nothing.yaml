about: The calls of the turn before are remembered only once a turn has got nowhere, so a lead that lists its children again and again is never made to answer for that.
file: work/last-turn.ts
replace: |-
  this.before = batch?.calls ?? [];
with: |-
  if (this.fruitless > 0) this.before = batch?.calls ?? [];
witness:
  agents:
    lead:
      maxModelCalls: 40
      script: [{ calls: [{ delegate: worker }] }, { repeat: forever, calls: [{ list: true, identical: true }] }]
    worker: {}
