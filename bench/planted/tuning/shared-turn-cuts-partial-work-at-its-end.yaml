about: Partial work that is cut again to share its turn keeps its start, so the parent does not see where the child had got to.
file: context/recut.ts
replace: |-
  keepsTail ? 'tail' : 0
with: |-
  keepsTail && !header.truncated ? 'tail' : 0
witness:
  limits: { maxResultChars: 1000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
    worker: { script: [{ size: 3000, calls: [{ tool: search }] }, { fault: error }] }
