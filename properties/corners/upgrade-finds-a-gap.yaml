about: >-
  After an upgrade, the old records are read as they are. They do not say what was confirmed, so a gap among them
  may hide an effect, and that child is not resumed.
store: { upgraded: true, damage: [{ at: 20s, of: torn, record: 0, fault: missing }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: whole }, { delegate: worker, as: torn }]
      - {}
      - calls: [{ resume: whole, as: resumed }, { resume: torn, as: refused }]
  worker: {}
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    resumed: { status: completed }
    refused: { status: not_started, reason: not_resumable }
