about: The top agent's replay is not told how many records were written, so when its last one is a yes that is corrupt, a tool that was running is approved and run again.
file: storage/recovery.ts
replace: |-
  replay(topSurvey?.records ?? [], topSurvey?.position.nextSequence);
with: |-
  replay(topSurvey?.records ?? []);
witness:
  store: { damage: [{ at: 30s }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker }]
        - calls: [{ tool: pay, as: payment, takes: 1m, approval: { answer: approve, takes: 10s } }]
    worker: {}
  events: [{ at: 40s, do: crash }, { at: 1m, do: prompt }]
  expect: { rounds: [{ outcome: crashed }, { outcome: answered, endedAt: 61s }] }
