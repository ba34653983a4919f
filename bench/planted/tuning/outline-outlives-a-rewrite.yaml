about: The cut copy of a transcript is kept when the transcript is rewritten, so after a long result a refused file is sent in every later round.
file: context/view.ts
replace: |-
  if (known?.rewrites === rewrites) return known.outline;
with: |-
  if (known) return known.outline;
witness:
  model: { refuses: [application/pdf] }
  agents:
    lead: { script: [{ calls: [{ tool: read_file, size: 30000 }] }] }
  events: [{ at: 1m, do: prompt, files: [{ mediaType: application/pdf }] }, { at: 2m, do: prompt }]
  expect: { totals: { children: 0 } }
