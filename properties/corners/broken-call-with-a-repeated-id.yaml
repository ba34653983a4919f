about: A call with broken arguments has the id of its parent's call, and its record is still told apart.
store: {}
agents:
  lead:
    script:
      - calls: [{ delegate: helper, toolCallId: same }]
  helper:
    script:
      - calls: [{ tool: search, toolCallId: same, arguments: broken }]
