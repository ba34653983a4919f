about: A prompt that is cut down is stored as a new one, so after a restart the whole of it is back in the transcript.
file: storage/transcript.ts
replace: |-
  if (drop === 0 && messages.length === 1
with: |-
  if (messages.length === 1
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}] }
    worker: {}
  events: [{ at: 10s, do: prompt, size: 100000 }, { at: 20s, do: crash }, { at: 30s, do: prompt }]
  expect: { rounds: [{ outcome: answered }, { outcome: failed }, { outcome: answered }] }
