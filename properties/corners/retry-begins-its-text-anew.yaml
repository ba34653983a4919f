about: The partial work of a child that retries is that of its latest try.
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
  worker:
    runner: retries
    script:
      - takes: 4s
        says: "All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. All work and no end. "
        fault: stream-error
        times: 2
events: [{ at: 10s, do: interrupt }]
