about: A stream whose bound on silence is off falls back on the bound for whole requests, so a model that thinks for long is stalled although the host switched that off.
file: work/silence.ts
replace: |-
  streaming ? limits.firstUpdateTimeout : limits.requestTimeout;
with: |-
  (streaming && limits.firstUpdateTimeout) || limits.requestTimeout;
witness:
  limits: { firstUpdateTimeout: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 90m }] }
  events: [{ at: 2h, do: prompt }]
