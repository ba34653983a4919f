about: Each refusal of a file comes in other words. An outage in between takes no file away.
model: { refuses: [application/pdf] }
agents:
  lead: { script: [{}, { fault: error }] }
events:
  - { at: 1m, do: prompt, files: [{ mediaType: image/png }] }
  - { at: 2m, do: prompt }
  - { at: 3m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 4m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 5m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 6m, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 7m, do: prompt }
expect: { totals: { children: 0 } }
