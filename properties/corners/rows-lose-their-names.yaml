# Each millisecond gives another way for a row not to say whose it is.
store:
  damage:
    - { at: 10000ms, record: 0, fault: nameless }
    - { at: 10001ms, record: 1, fault: nameless }
    - { at: 10002ms, record: 2, fault: nameless }
    - { at: 10003ms, record: 3, fault: nameless }
agents:
  lead: { script: [{ repeat: 2, calls: [{ tool: search }] }] }
events: [{ at: 1m, do: crash }]
expect: { totals: { children: 0 } }
