about: A child's runner retries a model call that failed, and its slow tool is not taken for an idle runner.
limits: { requestTimeout: 10s }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker:
    runner: retries
    script:
      - { fault: error, calls: [{ tool: search, takes: 1m }, { tool: search }] }
      - { takes: 1m }
expect:
  calls:
    job: { status: completed, settledAt: 2m 3s }
