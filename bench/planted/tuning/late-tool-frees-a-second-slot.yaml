about: A tool that ends after its timeout is settled again, so it gives back its slot twice and replaces the result that it was given.
file: work/tool-run.ts
replace: |-
  if (settled) return;
        settled = true;
with: |-
  if (settled && abort) return;
        settled = true;
witness:
  limits: { toolTimeout: 30s, maxConcurrentTools: 1 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }]
    worker: { script: [{ calls: [{ tool: build, takes: 40s, ignoresCancel: true }, { tool: search, takes: 20s, count: 3 }] }] }
