about: A top agent whose model is down is woken only a few times.
host: { wake: true }
limits: { maxWait: 5s }
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }, {}, { fault: error, times: 6 }] }
  worker: { script: [{ takes: 20s }] }
expect: { rounds: [{ outcome: answered }, { outcome: failed }, { outcome: failed }] }
