about: Opening does not wait for what the recovery wrote, so with a slow store a child that a crash cut off is refused a resume.
file: core.ts
replace: |-
  await store.flush();
with: |-
  void store.flush();
witness:
  store: { outages: [{ from: 10s, for: 500ms, takes: 4s }] }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: first }]
        - calls: [{ resume: first, as: again }]
    worker: { script: [{ calls: [{ tool: search, takes: 1m }] }] }
  events: [{ at: 10s, do: crash }, { at: 11s, do: prompt }]
  expect: { calls: { again: { status: completed } } }
