about: A pause must have a number for its time left, so with the timeout off a drain leaves every child damaged.
file: storage/sound.ts
replace: |-
  timeLeftMs: amountOrNull
with: |-
  timeLeftMs: count
witness:
  limits: { timeout: null }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ takes: 1m }] }
  events: [{ at: 20s, do: drain }]
