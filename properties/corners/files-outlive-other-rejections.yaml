about: Requests with a file fail for other reasons, so the file stays. A child then throws what cannot be printed.
agents:
  lead: { script: [{}, { fault: rejected, times: 2, calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ fault: rejected }] }
events:
  - { at: 10s, do: prompt, files: [{ mediaType: image/png }] }
  - { at: 20s, do: prompt }
  - { at: 30s, do: prompt }
expect:
  calls:
    job: { status: failed, text: cannot be printed }
