about: Even the smallest page holds a whole character, so that paging always moves on.
limits: { maxResultChars: 1 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ wait: first, offset: 8, as: wide }]
  worker:
    script: [{ says: 🚧🚧 }]
expect:
  calls:
    wide: { text: characters 8-10 of }
