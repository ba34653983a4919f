about: An overdue write fails just after it has been tried again, so a third try follows.
limits: { storeTimeout: 1s }
store: { takes: 5s, outages: [{ for: 1s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - takes: 5s
expect: { totals: { children: 0 } }
schedule: { top/write 1: { tie: 1 } }
