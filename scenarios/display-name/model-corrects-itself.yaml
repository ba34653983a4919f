about: The refusal points at the right id, and the model uses it in the same round.
agents:
  triage:
    script:
      - calls: [{ delegate: Feedback Agent, as: misnamed }]
      - calls: [{ delegate: feedback-agent, as: corrected }]
  feedback-agent:
    name: Feedback Agent
    script: [{ takes: 2m }]
expect:
  calls:
    misnamed: { status: not_started, reason: unknown_agent, settledAt: 1s }
    corrected: { status: completed, settledAt: 2m 2s }
  rounds: [{ outcome: answered }]
control: { without: [not-started], breaks: [bounded-wait] }
