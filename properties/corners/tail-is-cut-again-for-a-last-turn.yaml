about: A result that holds the end of some partial work is cut again, although it does not say how to read on.
limits: { maxResultChars: 2 }
agents:
  lead:
    script:
      - calls: [{ delegate: quitter, count: 3 }, { delegate: quitter, as: draft, count: 3 }]
  quitter:
    script:
      - calls: [{ tool: read }]
      - fault: quota
schedule: { draft#3/turn 2: { takes: 24m 58s, tie: -1 } }
