about: A tool that is cut off never gives its slot back, so the tools that wait behind it never run.
file: work/tool-run.ts
replace: |-
  if (hasSlot) work.toolSlots.release();
      };
with: |-
  else if (hasSlot) work.toolSlots.release();
      };
witness:
  limits: { maxConcurrentTools: 1, toolTimeout: 1m, timeout: 10m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: build, fault: hang }] }, { calls: [{ tool: search }] }] }
  expect: { calls: { job: { status: completed } } }
