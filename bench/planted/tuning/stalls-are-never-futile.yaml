about: A leg that stalls before its first turn is not counted as futile, so a child whose model hangs can be resumed without end.
file: threads/futility.ts
replace: |-
  status === 'failed' || status === 'stalled' || status
with: |-
  status === 'failed' || status
witness:
  limits: { firstUpdateTimeout: 30s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { repeat: 4, calls: [{ resume: job }] }
    worker: { script: [{ fault: hang, times: 10 }] }
