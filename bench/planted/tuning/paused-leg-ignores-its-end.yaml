about: A paused leg heeds no end, so a child that the user stops during a drain is carried on by the next host.
file: work/leg-states.ts
replace: |-
  paused: { end },
with: |-
  paused: {},
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker }, { delegate: builder }] }] }
    worker: { script: [{ takes: 1m }] }
    builder: { script: [{ calls: [{ tool: build, takes: 2m }] }] }
  events: [{ at: 10s, do: drain }, { at: 20s, do: stop }]
