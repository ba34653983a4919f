about: >-
  The server calls tools although they are off. No such call is run. The child's wrap-up is taken as it
  is, and the lead is asked once more with no tools at all.
model: { ignoresToolChoice: true }
agents:
  lead:
    maxModelCalls: 3
    script:
      - calls: [{ delegate: worker, as: job, maxModelCalls: 2 }]
      - calls: [{ resume: job, maxModelCalls: 1 }]
      - { repeat: forever, calls: [{ tool: search }] }
  worker:
    script:
      - { repeat: forever, calls: [{ tool: search }] }
events: [{ at: 1m, do: prompt }]
expect:
  calls:
    job: { status: budget_exhausted, child: { toolCalls: 3 } }
  rounds: [{ outcome: answered }, { outcome: answered }]
