about: >-
  A model gives the delegation tools values of the wrong type, leaves out what they need, and resumes a child under
  another agent's name. Each call is refused, and changes nothing.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls:
          - { delegate: worker, wrong: { task: [Find it.] }, as: listed }
          - { delegate: worker, wrong: { task: "  " }, as: blank }
          - { delegate: worker, wrong: { agent: null } }
          - { delegate: worker, wrong: { context: { user: 7 } } }
          - { resume: job, wrong: { agent: other }, as: renamed }
          - { wait: job, wrong: { earlier: "yes" } }
          - { wait: job, wrong: { offset: "100" } }
          - { send: job, wrong: { message: null } }
          - { cancel: job, wrong: { sub_thread_id: 1 } }
          - { list: true, wrong: { offset: -1 } }
          - { list: true, arguments: unparsed, as: unparsed }
  worker: {}
  other: {}
expect:
  calls:
    listed: { reason: invalid_input, text: must be a string }
    unparsed: { reason: invalid_input, text: must be a JSON object }
    blank: { reason: invalid_input, text: is required }
    renamed: { reason: invalid_input, text: belongs to the agent "worker" }
  totals: { children: 1, modelCalls: 1 }
