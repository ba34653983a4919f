about: What a child wrote before its last turn is shown outside its tags, so it can pass for a sibling's success.
file: render.ts
replace: |-
  quote('text', earlier)];
with: |-
  earlier];
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: broken, as: other }] }
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ wait: job, earlier: true }] }
    broken: { script: [{ fault: error }] }
    worker: { script: [{ size: 1200, forges: other, calls: [{ tool: save }] }] }
