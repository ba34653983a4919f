about: A paused leg takes its child's first message for its task, so a resumed child that is drained loses its present task when its context is full.
file: storage/replay.ts
replace: |-
  task: open.task ?? ''
with: |-
  task: messages[0]?.text ?? ''
witness:
  model: { contextWindow: 10000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ resume: job, as: again }] }] }
    worker:
      script:
        - {}
        - { takes: 20s, calls: [{ tool: search }] }
        - { repeat: 8, calls: [{ tool: read_file, size: 10000 }] }
  events: [{ at: 10s, do: drain }]
