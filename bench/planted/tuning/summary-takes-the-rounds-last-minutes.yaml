about: The wait for a summary is bounded by requestTimeout alone, so one that hangs costs a short round its answer.
file: work/make-room.ts
replace: |-
  Math.min(limits.requestTimeout ?? Infinity, halfLeftMs)
with: |-
  limits.requestTimeout ?? halfLeftMs
witness:
  limits: { roundCap: 10m, handOverReserve: 1m }
  model: { contextWindow: 3000 }
  host: { shorten: { fault: hang } }
  agents:
    lead: { script: [{ repeat: 6, size: 600, calls: [{ tool: read_file, size: 1500 }] }] }
  expect: { totals: { children: 0 } }
