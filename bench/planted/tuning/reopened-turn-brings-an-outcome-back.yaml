about: A turn that is reopened for an approval does not record the results that the replay made up, so after a second restart the transcript holds a child's answer twice.
file: storage/transcript.ts
replace: |-
  // Once the turn is whole, a replay would no longer make these up.
      for (const index of unrecorded) {
        const message = results[index];
        if (message) this.journal.append({ type: 'result', turn, index, message });
      }
      return calls
with: |-
  return calls
witness:
  agents:
    lead:
      script:
        - calls: [{ delegate: worker, as: job }, { tool: pay, approval: { answer: approve, takes: 1m } }]
    worker: {}
  events:
    - { at: 20s, do: crash }
    - { at: 30s, do: prompt }
    - { at: 3m, do: crash }
    - { at: 4m, do: prompt }
