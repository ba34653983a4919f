about: A turn is refused twice, and each try gets a summary. A later drain still waits for the tool that is running.
model: { contextWindow: 6000 }
host: { shorten: {} }
agents:
  lead: { script: [{ calls: [{ delegate: reader }] }] }
  reader:
    script:
      - { repeat: 12, size: 500, calls: [{ tool: read, size: 1000 }] }
      - calls: [{ tool: read, size: 19000, count: 3 }]
      - calls: [{ tool: build, takes: 5m }]
events: [{ at: 2m, do: drain }]
