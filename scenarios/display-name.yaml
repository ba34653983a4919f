about: >-
  After one good delegation, the model asks for an agent by its display name. In MeshWeaver the launch
  refused with no event, and the call waited 23m 34.845s, until the cap ended the round and lost its work.
agents:
  triage:
    script:
      - { takes: 40s, calls: [{ delegate: research-agent, as: good }] }
      - { takes: 45.155s, calls: [{ delegate: Feedback Agent, as: misnamed }] }
      - takes: 20s
  research-agent:
    name: Research Agent
    script: [{ takes: 5m }]
  feedback-agent:
    name: Feedback Agent
expect:
  calls:
    good: { status: completed }
    misnamed: { status: not_started, reason: unknown_agent, issuedAt: 6m 25.155s, settledAt: 6m 25.155s, child: null }
  rounds: [{ outcome: answered, endedAt: 6m 45.155s }]
control: { without: [not-started, round-budget], breaks: [bounded-wait, inside-round] }
