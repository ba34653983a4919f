about: A leg that has only reopened its calls is taken for a runner that cannot pause, so a second drain fails it when its time is up.
file: work/work.ts
replace: |-
  // Such work goes through the core, and so a drain can pause it.
          this.calledModel ||= calls.length > 0;
          return calls;
with: |-
  return calls;
witness:
  limits: { toolTimeout: 1m, maxConcurrentTools: 1 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { calls: [{ tool: pay, takes: 50s, count: 3, approval: { answer: approve, takes: 20s } }] }
  events: [{ at: 10s, do: drain }, { at: 40s, do: drain }]
