about: >-
  While a child works, a new host is started with a mistake in its options. Each time it is refused with
  the name of the option, and the child is not disturbed.
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ takes: 1m }] }
events:
  - { at: 10s, do: misuse, option: limits.timeout, value: 30m }
  - { at: 20s, do: misuse, option: limits.roundCap, value: 30 }
  - { at: 30s, do: misuse, option: agents.worker.maxSteps, value: 20 }
  - { at: 40s, do: misuse, option: agents.worker.model, value: gpt-4.1 }
  - { at: 50s, do: misuse, option: agents.lead.delegates, value: [Worker] }
expect:
  calls:
    job: { status: completed, settledAt: 61s }
