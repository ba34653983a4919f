about: One of two creates fails. The other call must not report that failure too.
agents:
  triage:
    script:
      - calls:
          - { delegate: worker, as: first, start: { takes: 1s, fault: error } }
          - { delegate: worker, as: second, start: { takes: 2s } }
  worker:
    script: [{ takes: 30s }]
expect:
  calls:
    first: { status: start_failed, settledAt: 2s }
    second: { status: completed, settledAt: 33s }
control: { without: [call-id], breaks: [correlation] }
