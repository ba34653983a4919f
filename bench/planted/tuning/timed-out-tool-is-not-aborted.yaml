about: A tool that times out is not told to stop, so one that hangs keeps its child from ever being resumed.
file: work/tool-run.ts
replace: |-
  controller ? cutOff('timed_out', TIMED_OUT)
with: |-
  controller ? settle('timed_out', TIMED_OUT)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: first }] }, { calls: [{ resume: first, as: again }] }] }
    worker: { script: [{ calls: [{ tool: build, fault: hang }] }] }
  expect: { calls: { again: { status: completed } } }
