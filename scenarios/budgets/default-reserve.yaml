about: Unless it is set, the reserve is as long as a model call may stay silent.
limits: { firstUpdateTimeout: 2m }
agents:
  lead:
    script: [{ calls: [{ delegate: worker, as: slow }] }]
  worker:
    script: [{ takes: 40m }]
expect:
  calls:
    slow: { status: handed_over, settledAt: 28m, text: from your inbox }
control: { without: [round-budget], breaks: [inside-round] }
