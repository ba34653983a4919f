about: >-
  A crash comes when only a child's task is stored. It may have started, so its parent is told, and can
  resume it. A launch that had failed leaves no child.
store: { takes: 2s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: failed, start: { fault: error } }]
      - calls: [{ delegate: worker, as: cut-off }]
      - calls: [{ wait: cut-off, as: outcome }, { wait: failed, as: no-child }]
  worker:
events: [{ at: 6.5s, do: crash }, { at: 1m, do: prompt }]
expect:
  calls:
    outcome: { status: failed, reason: interrupted, resumable: true, text: process died }
    no-child: { status: not_started, reason: unknown_child }
  rounds: [{ outcome: crashed }, { delivered: [cut-off] }]
control: { without: [recovery], breaks: [work-kept] }
