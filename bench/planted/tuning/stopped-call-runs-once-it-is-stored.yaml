about: A tool call that waited for its record does not look again whether it has ended, so it runs after the user has stopped the work.
file: work/tool-run.ts
replace: |-
  if (settled) return;
        if (!work.hasAccess) return interrupt();
        if (!tool)
with: |-
  if (!tool)
witness:
  store: { takes: 2s }
  agents:
    lead:
      script:
        - calls: [{ tool: pay, takes: 1s }]
  events: [{ at: 2s, do: stop }]
  expect: { totals: { children: 0 } }
