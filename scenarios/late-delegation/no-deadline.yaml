about: >-
  With no deadline and no startTimeout, an hour changes nothing, and the call's own failure still settles it.
  All of this holds without the guard too.
limits: { roundCap: null, startTimeout: null }
agents:
  triage:
    script: [{ calls: [{ delegate: worker, as: a, start: { takes: 1h 1s, fault: error } }] }]
  worker:
expect:
  calls:
    a: { status: start_failed, settledAt: 1h 2s }
  rounds: [{ outcome: answered }]
control: { without: [round-budget], breaks: [] }
