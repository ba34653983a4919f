about: A leg that is carried on goes through the whole of a start, so it is given its task a second time and loses its earlier partial work.
file: work/leg.ts
replace: |-
  this.emitLeg({ type: 'delegate:continued' });
        return true;
with: |-
  this.emitLeg({ type: 'delegate:continued' });
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: Half is done., calls: [{ tool: build, takes: 30s }] }, { fault: error }] }
  events: [{ at: 20s, do: drain }, { at: 2m, do: prompt }]
