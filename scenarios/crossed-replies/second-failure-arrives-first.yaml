about: The second call's create fails before the first call's has reported.
agents:
  triage:
    script:
      - calls:
          - { delegate: worker, as: first, start: { takes: 2s } }
          - { delegate: worker, as: second, start: { takes: 1s, fault: error } }
  worker:
    script: [{ takes: 30s }]
expect:
  calls:
    first: { status: completed, settledAt: 33s }
    second: { status: start_failed, settledAt: 2s }
control: { without: [call-id], breaks: [correlation] }
