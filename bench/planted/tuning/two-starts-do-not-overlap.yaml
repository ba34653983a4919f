about: The check for an overlap is off by one, so a host without ids starts two children at once and mixes up their reports.
file: launches.ts
replace: |-
  this.callsAwaitingStart > 0
with: |-
  this.callsAwaitingStart > 1
witness:
  host: { ids: false }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, start: { takes: 5s } }, { delegate: worker, start: { takes: 2s, fault: error } }] }
    worker: {}
