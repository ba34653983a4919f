about: The host has no context to launch a child in.
host: { context: false }
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
expect:
  calls:
    a: { status: not_started, reason: no_context, settledAt: 1s, child: null }
control: { without: [not-started], breaks: [bounded-wait] }
