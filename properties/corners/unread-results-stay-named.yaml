about: >-
  A turn's results find no room, and are named as unread, but for the child that still runs. Later
  shortenings go on naming them, until one is read.
limits: { maxWait: 10s }
model: { contextWindow: 1300 }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: first }, { delegate: quick, count: 15 }, { delegate: slow }]
      - { repeat: 6, calls: [{ tool: read, size: 500 }] }
      - calls: [{ wait: first }]
      - { repeat: 6, calls: [{ tool: read, size: 500 }] }
  quick: { script: [{ size: 1000 }] }
  slow: { script: [{ takes: 5m }] }
