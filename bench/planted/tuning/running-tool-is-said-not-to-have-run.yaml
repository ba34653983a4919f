about: A tool of the lead that the reserve cuts off is always reported as not run, so the model is free to repeat its effect.
file: work/tool-run.ts
replace: |-
  after(Math.max(0, usableMs()), runOutOfTime);
with: |-
  after(Math.max(0, usableMs()), () => cutOff('not_run', NO_TIME));
witness:
  limits: { roundCap: 5m, handOverReserve: 1m }
  agents:
    lead: { script: [{ calls: [{ tool: pay, takes: 8m }] }] }
  expect: { totals: { children: 0 } }
