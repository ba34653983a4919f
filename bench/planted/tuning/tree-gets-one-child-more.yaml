about: The count of children is compared the wrong way at the limit, so a round or a tree starts one child too many.
file: threads/ledger.ts
replace: |-
  this.children < this.maxChildren
with: |-
  this.children <= this.maxChildren
witness:
  limits: { maxRoundChildren: 2 }
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, count: 3 }]
    worker: {}
  expect: { totals: { children: 2 } }
