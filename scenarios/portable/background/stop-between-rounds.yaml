about: >-
  A child works on in the background after its round has answered, and the user then presses stop. The child
  must end, and a later wait must not report an answer.
limits: { maxWait: 30s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: task }]
      - takes: 2s
      - calls: [{ wait: task }]
  worker:
    script:
      - { repeat: 5, calls: [{ tool: search, takes: 100s }] }
events:
  - { at: 6m, do: stop }
  - { at: 10m, do: prompt }
