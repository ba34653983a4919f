about: The bound on a result falls inside the only emoji of an answer, which goes to the next page whole.
limits: { maxResultChars: 12 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
  worker: { script: [{ says: "abc😀defghijk" }] }
expect:
  calls:
    job: { text: characters 0-11 }
