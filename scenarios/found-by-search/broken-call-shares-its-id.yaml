about: Three calls share one id, and two of them have broken arguments. Each is answered by itself, and the sound one runs.
store: {}
agents:
  lead:
    script:
      - calls:
          - { delegate: worker, as: first, toolCallId: same, arguments: broken }
          - { delegate: worker, as: sound, toolCallId: same }
          - { delegate: worker, as: last, toolCallId: same, arguments: broken }
  worker: {}
expect:
  calls:
    first: { status: not_started, reason: invalid_input }
    sound: { status: completed }
    last: { status: not_started, reason: invalid_input }
