about: A list that does not fit in a result is cut between two children, and says where to read on.
limits: { maxResultChars: 250 }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }, { delegate: worker }, { delegate: worker }]
      - calls: [{ list: true, as: list }]
  worker:
expect:
  calls:
    list: { status: completed, text: This list of 3 is truncated. Read on with offset 2. }
    first: { status: completed, resumable: true }
