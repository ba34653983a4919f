about: The model function gives each kind of malformed reply, to children and to the lead.
agents:
  lead: { script: [{ calls: [{ delegate: worker, count: 7 }] }, { fault: malformed }, { fault: blocked }] }
  worker: { script: [{ fault: malformed }] }
events: [{ at: 1m, do: prompt }, { at: 2m, do: prompt }, { at: 3m, do: prompt }]
