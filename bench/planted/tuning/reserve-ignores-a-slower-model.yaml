about: The reserve does not follow firstUpdateTimeout, so a host that allows for a slow model has its round cut with no answer.
file: limits.ts
replace: |-
  if (reserveIsDefault) limits.handOverReserve = limits.firstUpdateTimeout ?? defaults.handOverReserve;
with: |-
  if (reserveIsDefault && limits.firstUpdateTimeout !== null)
      limits.handOverReserve = Math.min(limits.firstUpdateTimeout, 5 * MINUTE_MS);
witness:
  limits: { firstUpdateTimeout: 10m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 7m }] }
    worker: { script: [{ takes: 40m }] }
  expect: { rounds: [{ outcome: answered }] }
