about: Each request that is refused as too long is charged to the leg's budget, so a child with a full context runs out with work left that it had calls for.
file: work/turn.ts
replace: |-
  view = smaller;
with: |-
  view = smaller;
        work.budget?.spend(1);
witness:
  model: { contextWindow: 3000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, maxModelCalls: 6 }] }] }
    worker: { script: [{ repeat: 5, calls: [{ tool: read, size: 4000 }] }] }
  expect: { calls: { job: { status: completed } } }
