about: The agent has a tool of its own named read_result, so the tool that reads on takes another name.
limits: { maxResultChars: 1000 }
agents:
  lead: { script: [{ calls: [{ tool: read_result, size: 3000, as: long }] }, { calls: [{ read: long, offset: 1000, as: more }] }] }
expect:
  totals: { children: 0 }
  calls:
    more: { status: completed, text: read_result_cut }
