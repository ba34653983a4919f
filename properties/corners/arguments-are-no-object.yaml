about: Arguments that are valid JSON and no object are refused like broken ones.
agents:
  lead:
    script:
      - calls: [{ tool: search, arguments: array, as: listed }, { tool: search, arguments: quoted, as: quoted }]
expect:
  calls:
    listed: { status: failed, text: not a valid JSON object }
    quoted: { status: failed, text: not a valid JSON object }
