about: With no reserve, a delegation at the very instant of the cap is refused.
limits: { roundCap: 10s, handOverReserve: 0s }
agents:
  lead: { script: [{ takes: 10s, calls: [{ delegate: worker, as: late }] }] }
  worker: {}
schedule: { top/turn 1: { tie: -1 } }
expect:
  calls:
    late: { reason: no_time_left, text: only 0s left }
