about: Two crashes cut off two legs of a child, and the record of the second is damaged. Each keeps its own partial work.
store: { damage: [{ at: 35s, of: job, record: leg }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: job }]
      - calls: [{ resume: job }]
      - calls: [{ wait: job, as: look }]
  worker:
    script:
      - { says: First., calls: [{ tool: search, takes: 1m }] }
      - { says: Second., calls: [{ tool: search, takes: 1m }] }
events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }, { at: 40s, do: crash }, { at: 50s, do: prompt }]
expect:
  calls:
    look: { status: failed, text: "<sub_thread_text>\n[hb:a3] Second." }
