about: A turn's results are kept in the order in which they come, so calls with the same id get each other's results.
file: storage/transcript.ts
replace: |-
  slot.batch.results[slot.index] = message;
with: |-
  slot.batch.results.push(message);
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: slow, as: one, toolCallId: same }, { delegate: quick, as: two, toolCallId: same }]
    slow: { script: [{ takes: 10s }] }
    quick: { script: [{ fault: error }] }
