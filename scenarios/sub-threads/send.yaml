about: A message gets its real verdict, and a child that ends before it reads one says so.
limits: { maxWait: 10s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: busy }]
      - calls: [{ send: busy, as: in-time }]
      - { takes: 10s, calls: [{ send: busy, as: in-its-last-turn }, { wait: busy, as: outcome }] }
      - calls: [{ send: busy, as: too-late }]
  worker:
    script:
      - { takes: 15s, calls: [{ tool: search }] }
      - takes: 10s
expect:
  calls:
    in-time: { status: delivered, text: in its inbox }
    in-its-last-turn: { status: delivered }
    outcome: { status: completed, text: before reading 1 of your messages }
    too-late: { status: finished, text: was not delivered }
