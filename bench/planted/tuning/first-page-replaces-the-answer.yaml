about: The first page of an answer is written into the outcome itself, so the rest can never be read.
file: threads/page.ts
replace: |-
  page.answer = shown;
with: |-
  page.answer = Object.assign(whole, { answer: shown }).answer;
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ wait: job, offset: 1000, as: more }] }
    worker: { script: [{ size: 3500 }] }
  expect: { calls: { more: { text: offset 2000 } } }
