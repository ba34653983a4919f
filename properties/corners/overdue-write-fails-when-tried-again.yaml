about: A write hangs unwatched, and its second try fails. The third goes beside the first, which is long overdue.
limits: { storeTimeout: 50ms }
store: { outages: [{ from: 7s, for: 1s, fault: hang }, { from: 8s, for: 1s, fault: unconfirmed }] }
agents:
  lead:
    script:
      - calls: [{ delegate: scout }]
      - calls: [{ delegate: scout }]
      - calls: [{ delegate: worker }]
      - calls: [{ delegate: scout }]
  scout: {}
