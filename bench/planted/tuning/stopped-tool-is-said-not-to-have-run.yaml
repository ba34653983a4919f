about: A tool that a stop cuts off is recorded as never run, so the model is free to repeat its effect.
file: work/tool-run.ts
replace: |-
  controller ? INTERRUPTED : STOPPED
with: |-
  STOPPED
witness:
  agents:
    lead: { script: [{ calls: [{ tool: pay, as: payment, takes: 30s }] }] }
  events: [{ at: 10s, do: stop }, { at: 1m, do: prompt }]
  expect: { totals: { children: 0 }, calls: { payment: { text: its outcome is unknown } } }
