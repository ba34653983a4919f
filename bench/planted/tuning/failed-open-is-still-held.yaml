about: A core goes on holding a conversation that it failed to open, so its own next try is refused as owned.
file: core.ts
replace: |-
  opening.catch(letGo);
with: |-
  opening.catch(() => release());
witness:
  store: { outages: [{ from: 9s, for: 10s, of: claims, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 10s, do: drain }]
