about: The timeout of a paused child keeps running, so it fires while the drain waits for another's tool and the child is not carried on.
file: work/leg.ts
replace: |-
  this.backstop?.cancel();
      thread.scope.runtime.launches.stopListening(callId);
with: |-
  thread.scope.runtime.launches.stopListening(callId);
witness:
  limits: { timeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }, { tool: build, takes: 2m }] }] }
    worker: { script: [{ takes: 20s }] }
  events: [{ at: 10s, do: drain }, { at: 5m, do: prompt }]
  expect: { calls: { job: { child: { state: completed } } } }
