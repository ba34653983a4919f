about: An agent at the depth cap delegates. It is refused at once, and finishes the work itself.
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a }] }]
  worker:
    script: [{ calls: [{ delegate: worker, as: nested }] }]
expect:
  calls:
    a: { status: completed, settledAt: 5s }
    nested: { status: completed }
    nested#2: { status: not_started, reason: depth_limit, settledAt: 3s, child: null }
  totals: { children: 2 }
control: { without: [not-started], breaks: [bounded-wait] }
