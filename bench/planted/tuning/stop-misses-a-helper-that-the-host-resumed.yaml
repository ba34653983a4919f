about: A stop goes down from the top agent's running children only, so a helper that the host resumed below a finished child works on.
file: conversation.ts
replace: |-
  top.cancelChildren();
      // The host may have resumed a child below one that has ended.
      for (const child of top.descendants()) if (!child.leg) child.cancelChildren();
with: |-
  top.cancelChildren();
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ delegate: helper, as: help }] }] }
    helper: { script: [{}, { repeat: 3, calls: [{ tool: search, takes: 1m }] }] }
  events: [{ at: 1m, do: resume, of: help }, { at: 90s, do: stop }]
  expect: { totals: { modelCalls: 4 } }
