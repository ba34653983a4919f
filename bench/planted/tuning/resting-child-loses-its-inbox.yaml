about: A child that is unloaded also drops its inbox, so a message that came during its last call is gone at the resume.
file: threads/thread.ts
replace: |-
  this.transcript.unload();
with: |-
  this.transcript.unload();
      this.inbox.clear();
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ send: job }] }
        - { takes: 30s, calls: [{ resume: job, as: again }] }
    worker: { script: [{ takes: 20s }] }
