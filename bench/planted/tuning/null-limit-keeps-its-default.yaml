about: A limit of null is taken for one that was left out, so a bound that the host switched off still ends healthy work.
file: limits.ts
replace: |-
  if (value !== undefined) limits[option] = value;
with: |-
  limits[option] = value ?? defaults[option] ?? null;
witness:
  limits: { toolTimeout: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 15m, as: build }] }] }
  expect: { calls: { build: { status: completed } } }
