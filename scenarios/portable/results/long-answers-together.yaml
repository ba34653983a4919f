about: >-
  Three children of one turn each write a few pages, and then three more write a long report. A limit that is
  meant for one answer, and is put on all of them together, loses the last.
agents:
  lead:
    script:
      - calls: [{ delegate: brief, count: 3 }]
      - calls: [{ delegate: thorough, count: 3 }]
  brief:
    script: [{ takes: 10s, size: 3000 }]
  thorough:
    script: [{ takes: 20s, size: 15000 }]
