format: 1
limits: { roundCap: 3s, handOverReserve: 1s }
model: { contextWindow: 785, refuses: [application/pdf] }
agents:
  lead:
    script:
      - calls: [{ delegate: middle8, as: c9 }]
      - {}
      - calls: [{ resume: c9 }]
  worker: {}
events:
  - { at: 0s, do: prompt, files: [{ mediaType: application/pdf }] }
  - { at: 0s, do: prompt }
  - { at: 0s, do: prompt, files: [{ mediaType: image/png }] }
  - { at: 0s, do: prompt }
expect: { totals: { children: 0 } }
