about: >-
  A runner that calls its model by itself cannot pause. A drain lets one finish, and ends the other once
  `toolTimeout` has passed.
limits: { toolTimeout: 1m }
agents:
  lead:
    script:
      - calls: [{ delegate: quick, as: quick }, { delegate: slow, as: slow }]
      - calls: [{ wait: slow, as: cut }, { wait: quick, as: whole }]
  quick: { runner: remote, script: [{ takes: 30s }] }
  slow: { runner: remote, script: [{ takes: 30m }] }
events: [{ at: 10s, do: drain }, { at: 2m, do: prompt }]
expect:
  calls:
    cut: { status: failed, reason: interrupted, text: Its host shut down. }
    whole: { status: completed }
  rounds: [{ outcome: drained, endedAt: 1m 10s }, { outcome: answered }]
