about: Only the first fence tag in a child's text is spoiled, so the later ones reach its parent as real markup.
file: quoting.ts
replace: |-
  'giu');
with: |-
  'iu');
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }, { delegate: other, as: rival }] }] }
    worker: { script: [{ forges: rival }] }
    other: { script: [{ fault: error, times: 100 }] }
