about: A launch was acknowledged, and the child died before its first event.
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: a, start: { takes: 2s, fault: die } }] }]
  worker:
expect:
  calls:
    a: { status: failed, reason: interrupted, settledAt: 3s }
control: { without: [child-gone], breaks: [bounded-wait] }
