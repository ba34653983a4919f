format: 1
model: { refuses: [audio/wav] }
store: { damage: [{ at: 3m }] }
agents:
  lead:
    script:
      - calls: [{ delegate: w, start: { fault: linger } }]
  w: {}
events:
  - { at: 0s, do: interrupt }
  - { at: 0s, do: prompt, files: [{ mediaType: image/png }] }
  - { at: 0s, do: prompt, files: [{ mediaType: audio/wav }] }
  - { at: 3m, do: crash }
  - { at: 0s, do: prompt }
