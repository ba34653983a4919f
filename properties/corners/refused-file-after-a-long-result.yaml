about: A refused file is left out of later rounds, although the transcript holds a result that is cut.
model: { refuses: [application/pdf] }
agents:
  lead: { script: [{ calls: [{ tool: read_file, size: 30000 }] }] }
events: [{ at: 1m, do: prompt, files: [{ mediaType: application/pdf }] }, { at: 2m, do: prompt }]
expect: { totals: { children: 0 } }
