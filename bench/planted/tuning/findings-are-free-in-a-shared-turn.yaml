about: Only a child's own text counts towards its turn's room, so the findings of many failed children take the turn far past its bound.
file: context/recut.ts
replace: |-
  own > 0 ? own + quoted('findings', text).length :
with: |-
  own > 0 ? own :
witness:
  limits: { maxResultChars: 2000 }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job, count: 40 }] }] }
    worker:
      script:
        - { says: I will read it., calls: [{ tool: read, size: 1500 }] }
        - { fault: error, times: 100 }
