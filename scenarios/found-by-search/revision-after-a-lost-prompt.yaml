about: >-
  A prompt's file was refused, and a crash lost the record of that prompt but kept the one that took its file away.
  That record then took the place of the answer before it.
model: { refuses: [application/pdf] }
store: {}
agents:
  lead:
    script: [{ calls: [{ delegate: worker }] }]
  worker: {}
events:
  - { at: 1m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 2m, do: crash }
  - { at: 4m, do: prompt }
schedule: { top/write 5: { takes: 1m } }
expect:
  rounds: [{ outcome: answered }, { outcome: failed }, { outcome: answered }]
