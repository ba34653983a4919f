about: A tool that is called when half of the reserve is gone does not run.
limits: { roundCap: 10m, handOverReserve: 4m }
agents:
  lead: { script: [{ takes: 8m 30s, calls: [{ tool: pay, takes: 10s, as: pay }] }] }
expect: { calls: { pay: { status: not_run } } }
