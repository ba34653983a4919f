about: The loop awaits each call of a turn before it makes the next, so a quick child is not even started while a slow one uses up the round.
file: ports/runner.ts
replace: |-
  await Promise.all(toolCalls.map((call) => callTool(call)));
with: |-
  for (const call of toolCalls) await callTool(call);
witness:
  limits: { roundCap: 5m, handOverReserve: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: builder }, { delegate: worker }] }] }
    builder: { script: [{ calls: [{ tool: build, takes: 8m }] }] }
    worker: {}
