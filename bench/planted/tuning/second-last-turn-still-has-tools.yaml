about: The request after an ignored last turn still offers the tools, so a server that ignores toolChoice costs the round its answer.
file: work/last-turn.ts
replace: |-
  hidesTools: true,
with: |-
  toolChoice: 'none',
witness:
  model: { ignoresToolChoice: true }
  agents:
    lead: { maxModelCalls: 3, script: [{ repeat: forever, calls: [{ tool: search }] }] }
  expect: { totals: { children: 0 } }
