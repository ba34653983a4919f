about: >-
  A launch reports that it could not create the child, and then ends. That is a failed start and not a
  refusal, with the guard or without it.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { takes: 2s, fault: error } }] }]
  worker:
expect:
  calls:
    a: { status: start_failed, reason: null, settledAt: 3s, child: null }
control: { without: [not-started], breaks: [] }
