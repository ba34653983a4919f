about: Any failed request is taken for a refusal of its files, so a passing error of the provider loses the user's pictures.
file: work/turn.ts
replace: |-
  if (isFileRefused(error)) dropRefusedFiles(work);
with: |-
  if (view.messages.some((each) => each.role === 'user' && each.files)) dropRefusedFiles(work);
witness:
  agents:
    lead: { script: [{}, { fault: overloaded }] }
  events: [{ at: 1m, do: prompt, files: [{ mediaType: image/png }] }, { at: 2m, do: prompt }]
  expect: { totals: { children: 0 } }
