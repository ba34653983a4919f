about: Eight parallel children spent nine requests under a shared limit of five.
limits: { maxTreeModelCalls: 5 }
agents:
  lead:
    script: [{ calls: [{ delegate: parent, as: a }] }]
  parent:
    script:
      - calls:
          [
            { delegate: worker }, { delegate: worker }, { delegate: worker }, { delegate: worker },
            { delegate: worker }, { delegate: worker }, { delegate: worker }, { delegate: worker },
          ]
  worker:
    script: [{ takes: 10s }]
expect:
  calls:
    a: { status: budget_exhausted, resumable: false }
  totals: { children: 9, modelCalls: 5 }
control: { without: [tree-limits], breaks: [bounded-spend] }
