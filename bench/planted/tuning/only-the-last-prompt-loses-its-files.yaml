about: A refusal drops the files of the last prompt only, so those of a round that was stopped have every later request refused.
file: work/make-room.ts
replace: |-
  transcript.messages.findLastIndex(({ role }) => role === 'assistant') + 1;
with: |-
  transcript.messages.findLastIndex(({ role }) => role === 'user');
witness:
  model: { refuses: [application/pdf] }
  agents:
    lead: {}
  events:
    - { at: 1m, do: prompt, files: [{ mediaType: application/pdf }] }
    - { at: 60.5s, do: stop }
    - { at: 2m, do: prompt }
    - { at: 3m, do: prompt }
  expect: { totals: { children: 0 } }
