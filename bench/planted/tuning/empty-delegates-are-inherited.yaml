about: An empty list of delegates counts as none given, so an agent that may not delegate gets those of its parent.
file: agents.ts
replace: |-
  named || id === options.top ?
with: |-
  named?.length || id === options.top ?
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager: { delegates: [], script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: {}
  expect: { calls: { job: { status: not_started } } }
