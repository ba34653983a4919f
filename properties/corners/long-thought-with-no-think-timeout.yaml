about: With `thinkTimeout` off, a model may think for as long as it sends updates.
limits: { thinkTimeout: null }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 8m }] }
expect: { calls: { job: { status: completed } } }
