about: A turn is refused several times. Once the host's summary has failed, it is not asked again in that turn.
model: { contextWindow: 3000 }
host: { shorten: { fault: nothing } }
limits: { maxResultChars: null }
agents:
  lead:
    script:
      - { repeat: 8, size: 300, calls: [{ tool: read, size: 300 }] }
      - calls: [{ tool: read, size: 60000 }]
      - { repeat: 3, calls: [{ tool: read, size: 2000 }] }
expect: { totals: { children: 0 } }
