about: A page of a child's answer gives its length as the next offset, so from the second page on the model is sent backwards.
file: render.ts
replace: |-
  Read on with ${tool}, offset ${to}.
with: |-
  Read on with ${tool}, offset ${to - from}.
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ wait: job, offset: 1000 }] }
    worker: { script: [{ size: 5000 }] }
