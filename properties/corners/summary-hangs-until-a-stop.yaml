format: 1
model: { contextWindow: 525 }
host: { shorten: { fault: hang } }
agents:
  lead:
    script:
      - calls: [{ delegate: w }]
  w:
    script:
      - { repeat: 4, calls: [{ tool: t, size: 722 }] }
events: [{ at: 30m, do: stop }]
