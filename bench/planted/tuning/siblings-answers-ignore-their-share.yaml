about: Children's answers are cut to their share only in a crowded turn, so a dozen long ones overfill the request.
file: context/cuts.ts
replace: |-
  return isOverShare ? { ...result, text: recut(
with: |-
  return isOverShare && crowded ? { ...result, text: recut(
witness:
  limits: { maxResultChars: 2000 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, count: 12 }]
    worker: { script: [{ size: 2000 }] }
