about: Only an answer takes its notices out of the inbox, so a lead that goes on with tools is shown an outcome at each turn.
file: work/turn.ts
replace: |-
  inbox.commit(shown);
with: |-
  if (toolCalls.length === 0) inbox.commit(shown);
witness:
  limits: { maxWait: 5s }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - {}
        - { repeat: 2, calls: [{ tool: search }] }
    worker: { script: [{ takes: 10s }] }
  events: [{ at: 20s, do: prompt }]
