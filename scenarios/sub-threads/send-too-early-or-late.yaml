about: A message to a child that has yet to start is unconfirmed. One that is stored only after its end is not delivered.
limits: { maxWait: 5s }
store: { takes: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: work, start: { takes: 10s } }]
      - calls: [{ send: work, as: early }, { list: true, as: list }]
      - { takes: 8s, calls: [{ send: work, as: late }] }
  worker:
    script: [{ takes: 5s }]
expect:
  calls:
    early: { status: unconfirmed }
    list: { text: There are no sub-threads. }
    late: { status: finished, issuedAt: 17s, settledAt: 19s }
