about: Two calls in one turn had the same tool-call id.
agents:
  lead:
    script:
      - calls:
          - { delegate: quick, as: a, toolCallId: call_0 }
          - { delegate: slow, as: b, toolCallId: call_0 }
  quick:
    script: [{ takes: 10s }]
  slow:
    script: [{ takes: 20s }]
expect:
  calls:
    a: { status: completed, settledAt: 11s }
    b: { status: completed, settledAt: 21s }
control: { without: [own-result], breaks: [correlation] }
