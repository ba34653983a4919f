about: >-
  Two delegations in one turn. In MeshWeaver each took the next start event without asking whose it was,
  so the second call returned the first child's answer and its own child ran unread.
agents:
  triage:
    script:
      - takes: 10s
        calls:
          - { delegate: billing, as: first, start: { takes: 200ms } }
          - { delegate: shipping, as: second, start: { takes: 500ms } }
      - takes: 10s
  billing:
    script: [{ takes: 40s, says: The invoice was paid twice. }]
  shipping:
    script: [{ takes: 90s, says: The parcel is in Lyon. }]
expect:
  calls:
    first: { status: completed, settledAt: 50.2s }
    second: { status: completed, settledAt: 1m 40.5s }
  rounds: [{ outcome: answered }]
control: { without: [call-id], breaks: [correlation] }
