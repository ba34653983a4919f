store: { damage: [{ at: 20s, of: first, record: leg }] }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ resume: first }]
      - {}
      - calls: [{ wait: first, as: look }]
  worker:
    script: [{ says: The first answer. }, { says: The second answer. }]
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    look: { status: completed, resumable: false, text: The second answer. }
  rounds: [{ outcome: answered }, { outcome: answered, delivered: [] }]
