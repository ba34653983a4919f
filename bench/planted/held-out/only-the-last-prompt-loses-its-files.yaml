about: Only the latest prompt's files are dropped after a refusal, so those of an earlier round that was stopped fail every later round.
file: work/make-room.ts
replace: |-
  const from = transcript.messages.findLastIndex(({ role }) => role === 'assistant') + 1;
with: |-
  const from = transcript.messages.findLastIndex(({ role }) => role === 'user');
witness:
  model: { refuses: [image/tiff] }
  agents:
    lead: { script: [{ takes: 1s }, { takes: 10s }] }
  events:
    - { at: 1m, do: prompt, files: [{ mediaType: image/tiff }] }
    - { at: 1m 5s, do: stop }
    - { at: 2m, do: prompt }
    - { at: 3m, do: prompt }
  expect:
    totals: { children: 0 }
    rounds: [{ outcome: answered }, { outcome: stopped }, { outcome: failed }, { outcome: answered }]
