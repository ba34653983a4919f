about: A runner gives up after six tries, and its outcome waits for the store.
store: { outages: [{ from: 4s, for: 7s, fault: hang }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker }]
  worker:
    runner: retries
    script:
      - fault: quota
