about: A paused leg that is then stopped is counted as ended twice, so the drain closes while another child's tool is running.
file: work/leg.ts
replace: |-
  if (!wasPaused) thread.scope.works.end();
with: |-
  thread.scope.works.end();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: thinker, as: one }, { delegate: builder, as: two }] }] }
    thinker: { script: [{ takes: 1m }] }
    builder: { script: [{ calls: [{ tool: build, takes: 1m }] }] }
  events: [{ at: 10s, do: drain }, { at: 20s, do: stop }, { at: 2m, do: prompt }]
  expect: { rounds: [{ outcome: stopped }, { outcome: answered }] }
