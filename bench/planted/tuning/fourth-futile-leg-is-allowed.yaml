about: The count of futile legs is off by one, so a child that has failed three times at once is resumed again.
file: threads/thread.ts
replace: |-
  this.futile >= MOST_FUTILE_LEGS
with: |-
  this.futile > MOST_FUTILE_LEGS
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { repeat: 2, calls: [{ resume: job }] }
        - { calls: [{ resume: job, as: again }] }
    worker: { script: [{ fault: quota }] }
  expect: { calls: { again: { status: not_started } } }
