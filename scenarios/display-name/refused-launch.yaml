about: A launch refuses in plain text and ends with no event. The model is told what it said.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { fault: refuse } }] }]
  worker:
expect:
  calls:
    a: { status: not_started, reason: refused, settledAt: 1s, child: null }
control: { without: [not-started], breaks: [bounded-wait] }
