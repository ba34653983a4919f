about: >-
  A record of a finished child fails its checksum, and the host restarts. The child's answer is still delivered,
  but it is not resumed on a transcript with a hole in it.
limits: { maxWait: 2s }
store:
  damage: [{ at: 1m, of: dig, record: result }]
agents:
  lead:
    script:
      - calls: [{ delegate: digger, as: dig }]
      - {}
      - calls: [{ wait: dig, as: answer }, { resume: dig, as: again }]
  digger:
    script: [{ calls: [{ tool: search, takes: 10s }] }, { says: Found it. }]
events: [{ at: 2m, do: crash }, { at: 3m, do: prompt }]
expect:
  calls:
    answer: { status: completed, resumable: false, resumeStatus: not_stored, text: Found it. }
    again: { status: not_started, reason: not_resumable }
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [dig] }]
