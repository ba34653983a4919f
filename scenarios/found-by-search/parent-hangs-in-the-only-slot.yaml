about: A child's model call hangs in the only slot, and its own late child queues for that. The queue must not stop its timeout.
limits: { maxConcurrentModelCalls: 1, startTimeout: 5s, timeout: 10m, firstUpdateTimeout: null }
store: {}
agents:
  lead: { script: [{ calls: [{ delegate: middle, as: job }] }] }
  middle: { script: [{ calls: [{ delegate: worker, start: { takes: 10s } }] }, { fault: hang }] }
  worker: {}
expect:
  calls:
    job: { status: timed_out }
