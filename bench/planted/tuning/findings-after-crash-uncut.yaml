about: A result takes its findings to be of the right size already, so those of a leg that a crash cut off pass a small maxResultChars.
file: threads/page.ts
replace: |-
  showsFindings ? excerpt(allFindings, room && Math.floor(room / 4), 'tail').text : '';
with: |-
  showsFindings ? allFindings : '';
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ says: A first finding, calls: [{ tool: search, size: 6000 }] }, { takes: 1m }] }
  events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
