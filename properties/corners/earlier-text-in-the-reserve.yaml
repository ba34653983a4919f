about: A child that wrote more before its answer is read in the reserve, when no further call can be advised.
limits: { roundCap: 20s, handOverReserve: 10s }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 8s, calls: [{ wait: job, as: late }] }] }
  worker: { script: [{ says: First., calls: [{ tool: search }] }] }
expect:
  calls:
    late: { text: It wrote more before its last turn. }
