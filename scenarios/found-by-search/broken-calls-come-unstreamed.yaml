about: A reply that is not streamed has three calls with one id, and two are broken. They are still made in the order written.
host: { streaming: false }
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
