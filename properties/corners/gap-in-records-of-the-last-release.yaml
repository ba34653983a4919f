about: Records of the last release do not say whether a gap was ever stored, so the new host says again that work is under way.
store: { upgraded: true }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: whole }]
      - calls: [{ wait: whole }]
events: [{ at: 3s, do: crash }, { at: 0s, do: prompt }]
expect: { totals: { children: 0 } }
schedule: { top/write 2: { takes: 20s } }
