about: What a child without an answer wrote earlier is read from its tail, so the lead gets the end of a long report in place of its start.
file: threads/page.ts
replace: |-
  (readsEarlier || 'answer' in outcome ? 0 : 'tail')
with: |-
  ('answer' in outcome ? 0 : 'tail')
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job, maxModelCalls: 1 }] }
        - { calls: [{ wait: job, earlier: true }] }
    worker: { script: [{ size: 3000, calls: [{ tool: search }] }] }
