about: A control character in an agent's id does not swell the first line of a result.
agents:
  lead: { script: [{ calls: [{ delegate: "a\tb", as: job }] }] }
  "a\tb": {}
expect:
  calls:
    job: { text: '"agent":"a?b"' }
