format: 1
store: {}
agents:
  lead:
    script:
      - calls: [{ tool: search, approval: { answer: deny } }, { delegate: worker, as: c1 }]
  worker: {}
events:
  - { at: 1s, do: drain }
  - { at: 1s, do: stop }
  - { at: 2m, do: prompt }
  - { at: 2m 3s, do: drain }
  - { at: 2m 5s, do: stop }
  - { at: 2m, do: prompt }
schedule: { top/turn 1: { tie: -1 }, c1/write 1: { takes: 10s }, top/write 8: { takes: 10s } }
expect: { totals: { children: 0 } }
