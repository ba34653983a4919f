about: >-
  Records of three finished children are lost while their host lives on. Each resume reads its child back, finds
  that out, and is refused.
store:
  damage:
    - { at: 1m, of: a, record: turn }
    - { at: 1m, of: b, record: turn, fault: missing }
    - { at: 1m, of: c, record: all, fault: missing }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: a }, { delegate: worker, as: b }, { delegate: worker, as: c }]
      - {}
      - calls: [{ resume: a, as: corrupt }, { resume: b, as: gap }, { resume: c, as: gone }]
      - calls: [{ wait: b, as: later }]
  worker: {}
events: [{ at: 2m, do: prompt }]
expect:
  calls:
    corrupt: { status: not_started, reason: not_resumable, text: damaged }
    gap: { status: not_started, reason: not_resumable }
    gone: { status: not_started, reason: not_resumable }
    later: { status: completed, resumable: false }
