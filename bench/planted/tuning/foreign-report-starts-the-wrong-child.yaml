about: A report whose id is unknown is routed like one with no id, so on a host without ids another call's event decides a launch.
file: launches.ts
replace: |-
  if (event.callId !== undefined) return this.deliver(event.callId, event);
with: |-
  if (event.callId !== undefined && this.listeners.has(event.callId))
        return this.deliver(event.callId, event);
witness:
  host: { ids: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, start: { takes: 5s, fault: foreign } }] }] }
    worker: {}
  expect: { calls: { job: { status: completed } } }
