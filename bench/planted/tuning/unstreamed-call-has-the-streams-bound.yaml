about: Every model call is watched as a stream, so a healthy reply that is not streamed is stalled at firstUpdateTimeout.
file: work/model-call.ts
replace: |-
  new SilenceWatch(limits, model.streaming,
with: |-
  new SilenceWatch(limits, true,
witness:
  host: { streaming: false }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 7m }] }
  expect: { calls: { job: { status: completed } } }
