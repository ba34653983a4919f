about: A refusal for lack of time says exactly how much is left.
limits: { roundCap: 10s, handOverReserve: 2s }
agents:
  lead: { script: [{ takes: 9s, calls: [{ delegate: worker, as: late }] }, { takes: 0s }] }
  worker: {}
expect:
  calls:
    late: { reason: no_time_left, text: only 1s left }
