about: A write that has failed still counts as in flight, so after a short outage it is not sent again behind the oldest, and the next tool is held up for a whole storeTimeout.
file: storage/journal.ts
replace: |-
  unstored.inFlight -= 1;
      if (error instanceof OwnershipError)
with: |-
  if (error instanceof OwnershipError)
witness:
  store: { takes: 10ms, outages: [{ from: 5s, for: 2s, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker:
      script:
        - { calls: [{ tool: search, takes: 4s, count: 3 }] }
        - { takes: 2s, calls: [{ tool: send, as: late }] }
