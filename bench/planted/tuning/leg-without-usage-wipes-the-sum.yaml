about: Adding no usage to a sum gives none, so a leg that failed before a reply gives its tree all its tokens back at the next restart.
file: usage.ts
replace: |-
  return one ?? other;
with: |-
  return other;
witness:
  limits: { maxTreeTokens: 60000 }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ resume: job }] }
        - {}
        - { calls: [{ resume: job }] }
    worker:
      script:
        - { repeat: 5, calls: [{ tool: read_file, size: 8000 }] }
        - {}
        - { fault: error }
        - { repeat: 10, calls: [{ tool: read_file, size: 8000 }] }
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
