about: A refusal says what is wrong with a name, points at the id that was meant, and lists the ids.
agents:
  lead:
    script:
      - calls:
          - { delegate: " CODE reviewer ", as: display-name }
          - { delegate: nobody, as: made-up }
          - { delegate: lead, as: the-top-agent }
          - { delegate: "", as: no-name }
  writer: { name: Writer }
  reviewer: { name: Code Reviewer }
expect:
  calls:
    display-name: { reason: unknown_agent, text: 'is a display name, not an id. Its id is "reviewer"' }
    made-up: { reason: unknown_agent, text: '"nobody" is not the id of an agent' }
    the-top-agent: { reason: unknown_agent, text: "can use: writer, reviewer." }
    no-name: { reason: invalid_input, text: "`agent` is required" }
  totals: { children: 0 }
