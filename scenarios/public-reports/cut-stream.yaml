about: A stream ended with no finish marker and passed as a success.
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: cut }, { delegate: mute, as: empty }] }]
  worker:
    script: [{ takes: 20s, says: The cause of the outage is, fault: cut }]
  mute:
    script: [{ fault: empty }]
expect:
  calls:
    cut: { status: failed, reason: cut_stream, partial: text }
    empty: { status: failed, reason: empty_answer, partial: none }
control: { without: [finish-marker], breaks: [honest-status] }
