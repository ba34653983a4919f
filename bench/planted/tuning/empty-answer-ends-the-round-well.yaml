about: A round does not look at its answer, so an empty reply of the top agent is given to the user as one.
file: work/round.ts
replace: |-
  if (isBlank(answer)) this.fail('failed', "The top agent's answer was empty.");
      else this.store(answer);
with: |-
  this.store(answer);
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { fault: empty }] }
    worker: {}
  expect: { rounds: [{ outcome: failed }] }
