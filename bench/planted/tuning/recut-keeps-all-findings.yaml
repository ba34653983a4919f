about: Partial work that is cut again to share its turn keeps all of its findings, so many failed children take the turn past its room.
file: context/recut.ts
replace: |-
  .replace(SPAN, '')
      .replace(quote('findings', findings), () => quote('findings', keptFindings));
with: |-
  .replace(SPAN, '');
witness:
  limits: { maxResultChars: 4000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 40 }] }] }
    worker: { script: [{ size: 3000, calls: [{ tool: search, size: 3000 }] }, { fault: error, times: 100 }] }
