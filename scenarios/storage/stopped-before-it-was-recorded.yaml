about: A tool call that still waits for its record when the user presses stop never runs.
store: { takes: 2s }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: work }] }]
  worker:
    script: [{ calls: [{ tool: deploy, as: tool }] }]
events: [{ at: 5s, do: stop }]
expect:
  calls:
    tool: { status: cancelled, settledAt: 5s }
    work: { status: cancelled, child: { toolCalls: 0 } }
