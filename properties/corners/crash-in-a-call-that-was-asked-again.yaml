about: A drain withdraws a request. The next host gets a yes and dies in the tool, which may then have run.
agents:
  lead: { script: [{ calls: [{ tool: pay, takes: 1m, approval: { answer: approve, takes: 10s } }] }] }
events:
  - { at: 5s, do: drain }
  - { at: 6s, do: prompt }
  - { at: 30s, do: crash }
  - { at: 40s, do: prompt }
expect: { totals: { children: 0 } }
