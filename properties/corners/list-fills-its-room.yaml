about: Two rows fill the room of a list exactly.
limits: { maxResultChars: 230 }
agents:
  lead: { script: [{ calls: [{ delegate: w, count: 3 }] }, { calls: [{ list: true, as: page }] }] }
  w: {}
expect:
  calls:
    page: { text: Read on with offset 2. }
