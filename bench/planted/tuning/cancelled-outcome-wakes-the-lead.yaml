about: The waker looks at the whole inbox, so after a restart the outcome of a child that the user stopped starts a round.
file: threads/waker.ts
replace: |-
  inbox.waking.size > 0
with: |-
  inbox.size > 0
witness:
  host: { wake: true }
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { takes: 1m }] }
    worker: { script: [{ takes: 2m }] }
  events: [{ at: 20s, do: stop }, { at: 40s, do: crash }]
  expect: { rounds: [{ outcome: stopped }] }
