store: { damage: [{ at: 20s, of: job, record: leg }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ wait: job, as: look }]
  worker:
    script: [{ says: Half is done., calls: [{ tool: search, takes: 1m }] }]
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    look: { status: failed, resumable: false, text: Half is done. }
