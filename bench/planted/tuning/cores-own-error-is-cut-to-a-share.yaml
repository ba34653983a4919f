about: A short error takes its share of a turn's room like any result, so beside many long ones the model is no longer told that a tool's outcome is unknown.
file: context/cuts.ts
replace: |-
  return isError && !crowded && text.length <= SHORT_ERROR_CHARS ? 0 : Math.min(text.length, maxChars);
with: |-
  return Math.min(text.length, maxChars);
witness:
  limits: { maxResultChars: 200, toolTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - calls: [{ tool: pay, as: payment, fault: hang }, { tool: read, size: 1000, count: 30 }]
