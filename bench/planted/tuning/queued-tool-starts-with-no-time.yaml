about: A tool is started although the round has no time left for it, and is then cut off with its outcome unknown.
file: work/tool-run.ts
replace: |-
  if (usableMs() <= 0) return runOutOfTime();
with: ''
witness:
  limits: { roundCap: 10m, handOverReserve: 4m }
  agents:
    lead: { script: [{ takes: 8m 30s, calls: [{ tool: pay, takes: 10s, as: pay }] }] }
  expect: { calls: { pay: { status: not_run } } }
