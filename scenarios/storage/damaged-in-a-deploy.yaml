about: The next host does not carry on a paused child whose records are damaged. Its parent is told why.
limits: { maxWait: 2s }
store:
  damage: [{ at: 20s, of: dig, record: result }]
agents:
  lead:
    script:
      - calls: [{ delegate: digger, as: dig }]
      - {}
      - calls: [{ wait: dig, as: later }]
  digger: { script: [{ calls: [{ tool: search }] }, { takes: 1m }] }
events: [{ at: 30s, do: drain }, { at: 3m, do: prompt }]
expect:
  calls:
    dig: { child: { modelCalls: 2, toolCalls: 1 } }
    later: { status: failed, reason: interrupted, resumable: false, text: transcript is damaged }
