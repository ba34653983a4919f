about: A page that is read on has the default size, so it passes a smaller maxResultChars.
file: tools/read-result.ts
replace: |-
  thread.scope.runtime.limits.maxResultChars ?? PAGE_CHARS
with: |-
  PAGE_CHARS
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - { calls: [{ tool: read_file, size: 4500, as: big }] }
        - { calls: [{ read: big, offset: 1000, as: more }] }
        - { calls: [{ delegate: worker, as: job }] }
    worker: {}
  expect: { calls: { more: { text: offset 2000 } } }
