about: The list marks every child as unread if any is, so the lead is sent back to an answer that it has read.
file: tools/sub-threads.ts
replace: |-
  unread: unread.has(child.id),
with: |-
  unread: unread.size > 0,
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: quick }, { delegate: worker }] }
        - { takes: 20s, calls: [{ list: true }] }
    quick: {}
    worker: { script: [{ takes: 10s }] }
