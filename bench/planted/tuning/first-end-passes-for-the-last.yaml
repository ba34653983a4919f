about: A wait for all work ends with the first that does, so a drain closes while a second child's tool is still running.
file: open-count.ts
replace: |-
  if (this.count === 0 && this.waiting) for
with: |-
  if (this.waiting) for
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }, { delegate: builder }] }] }
    worker: { script: [{ calls: [{ tool: search, takes: 20s }] }] }
    builder: { script: [{ calls: [{ tool: build, takes: 2m }] }] }
  events: [{ at: 10s, do: drain }]
