about: Tools return nothing, or values that JSON has no words for, and the model makes one tool up.
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker:
    script:
      - calls:
          - { tool: query, returns: nothing }
          - { tool: query, returns: function }
          - { tool: query, returns: symbol }
          - { tool: query, returns: nan }
          - { tool: query, returns: blank }
          - { tool: query, returns: empty }
          - { tool: query, returns: opaque }
          - { tool: query, returns: throwing }
          - { tool: query, returns: record }
          - { tool: query, returns: status }
          - { tool: query, returns: report }
          - { tool: guess, fault: missing, as: made-up }
expect:
  calls:
    made-up: { status: failed, text: There is no tool named }
    job: { status: completed }
