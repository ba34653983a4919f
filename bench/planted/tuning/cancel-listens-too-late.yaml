about: A cancel stops its child before it follows the leg, so it never hears of the end and holds the round until its cap.
file: tools/sub-threads.ts
replace: |-
  leg.addFollower({ legEnded: () => call.settle(result, leg.id) });
    leg.stop('cancelled');
with: |-
  leg.stop('cancelled');
    leg.addFollower({ legEnded: () => call.settle(result, leg.id) });
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ cancel: job }] }] }
    worker: { script: [{ takes: 1m }] }
  expect: { rounds: [{ outcome: answered }] }
