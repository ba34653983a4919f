about: A child is given its context beside its task, and a list is read from its second row.
agents:
  lead:
    script:
      - calls: [{ delegate: worker, context: The customer is in Brest. }, { delegate: worker }]
      - calls: [{ list: true, offset: 1 }]
  worker: {}
