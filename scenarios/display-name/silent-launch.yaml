about: A launch ends with no event and says nothing. The call settles at that instant.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { takes: 2s, fault: silent } }] }]
  worker:
expect:
  calls:
    a: { status: not_started, reason: refused, settledAt: 3s, child: null }
control: { without: [not-started], breaks: [bounded-wait] }
