about: Two rows are one character more than a list has room for.
limits: { maxResultChars: 229 }
agents:
  lead: { script: [{ calls: [{ delegate: w, count: 3 }] }, { calls: [{ list: true, as: page }] }] }
  w: {}
expect:
  calls:
    page: { text: Read on with offset 1. }
