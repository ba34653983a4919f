about: A runner throws a content filter's refusal.
agents:
  lead: { script: [{ calls: [{ delegate: blocked, as: filtered }] }] }
  blocked: { runner: remote, script: [{ fault: blocked }] }
expect:
  calls:
    filtered: { status: failed, reason: content_filter }
