about: Nothing says how a child began or ended. What it wrote is still handed back.
store: { damage: [{ at: 20s, of: job, record: 0 }, { at: 20s, of: job, record: 1 }] }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, as: look }] }] }
  worker: { script: [{ says: Half is done., calls: [{ tool: search, takes: 1m }] }] }
events: [{ at: 30s, do: crash }, { at: 40s, do: prompt }]
expect:
  calls:
    look: { status: failed, text: Half is done. }
