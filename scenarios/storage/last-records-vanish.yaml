about: >-
  The last records of two children vanish. One parent had been told that they were stored, so that child is known to
  be damaged. The other looks as if a crash had cut it off.
limits: { maxWait: 2s }
store:
  damage: [{ at: 1m, of: told, fault: missing }, { at: 1m, of: untold, fault: missing }]
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: told }, { delegate: slow, as: untold }]
      - {}
      - calls: [{ wait: told, as: known }, { wait: untold, as: unknown }]
  quick: {}
  slow: { script: [{ takes: 10s }] }
events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
expect:
  calls:
    known: { status: failed, reason: interrupted, resumable: false }
    unknown: { status: failed, reason: interrupted, resumable: true }
