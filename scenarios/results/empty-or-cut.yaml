about: >-
  An empty answer is a failure and leaves no empty turn for a resume to send. A reply that is cut short keeps
  its text, although none of it was streamed.
host: { streaming: false }
agents:
  lead:
    script:
      - calls: [{ delegate: mute, as: empty }, { delegate: writer, as: cut }]
      - calls: [{ resume: empty, as: again }, { wait: cut, as: cause }]
  mute:
    script: [{ fault: empty }]
  writer:
    script: [{ says: The first half., fault: cut }]
expect:
  calls:
    empty: { status: failed, reason: empty_answer, partial: none, text: answer was empty }
    again: { status: completed }
    cut: { status: failed, reason: cut_stream, partial: text, text: The first half. }
    cause: { text: cut short }
control: { without: [finish-marker], breaks: [honest-status] }
