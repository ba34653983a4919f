about: Only a stop aborts the top agent's model call, so after a cap or an interrupt it runs on beside the next round.
file: work/round.ts
replace: |-
  this.shutDown(outcome !== 'answered');
with: |-
  this.shutDown(outcome === 'stopped');
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }, { takes: 1m }] }
    worker: {}
  events: [{ at: 10s, do: interrupt }, { at: 20s, do: prompt }]
