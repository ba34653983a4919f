about: >-
  A crash cuts a resumed child off, and the record of that resume is damaged. Its earlier answer must not pass for the
  outcome of the work that was cut off.
store:
  damage: [{ at: 20s, of: first, record: leg }]
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first }]
      - calls: [{ wait: first, as: look }]
  worker:
    script: [{}, { says: Half is done., calls: [{ tool: search, takes: 1m }] }]
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    look: { status: failed, reason: interrupted, resumable: false, text: Half is done. }
