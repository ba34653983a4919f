about: A launch neither reports nor ends. The call waits for startTimeout and no longer.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { fault: hang } }] }]
  worker:
expect:
  calls:
    a: { status: start_unconfirmed, settledAt: 1m 1s, child: null }
control: { without: [not-started], breaks: [bounded-wait] }
