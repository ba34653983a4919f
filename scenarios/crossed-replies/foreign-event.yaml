about: An event with another call's id comes first. It settles nothing.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { takes: 1s, fault: foreign } }] }]
  worker:
    script: [{ takes: 30s }]
expect:
  calls:
    a: { status: completed, settledAt: 32s }
control: { without: [call-id], breaks: [correlation] }
