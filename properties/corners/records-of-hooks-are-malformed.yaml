about: Each revision and each value that a runner's hooks have stored has another field wrong.
store: { damage: [{ at: 10m, record: all, fault: malformed }] }
agents:
  lead:
    runner: hooks
    script: [{ repeat: 10, calls: [{ tool: lookup }] }]
events:
  - { at: 1m, do: prompt }
  - { at: 2m, do: prompt }
  - { at: 3m, do: prompt }
  - { at: 4m, do: prompt }
  - { at: 5m, do: prompt }
  - { at: 6m, do: prompt }
  - { at: 7m, do: prompt }
  - { at: 8m, do: prompt }
  - { at: 11m, do: crash }
expect: { totals: { children: 0 } }
