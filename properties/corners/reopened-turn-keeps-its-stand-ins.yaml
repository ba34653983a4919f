about: A turn is opened again for its waiting call. The next replay must find its other results as they were shown.
agents:
  lead:
    script:
      - calls:
          - { tool: pay, approval: { answer: approve, takes: 10s } }
          - { delegate: worker }
  worker: {}
events:
  - { at: 5s, do: crash }
  - { at: 6s, do: prompt }
  - { at: 30s, do: crash }
  - { at: 40s, do: prompt }
