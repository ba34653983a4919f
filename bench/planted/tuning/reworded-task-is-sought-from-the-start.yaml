about: The task is sought from the transcript's start, so once hooks have reworded the prompts a full context keeps the first round's and drops the current one.
file: context/outline.ts
replace: |-
  this.userPlaces.findLast((place)
with: |-
  this.userPlaces.find((place)
witness:
  host: { rewords: true }
  model: { contextWindow: 5000 }
  agents:
    lead:
      runner: hooks
      script:
        - takes: 1s
        - { repeat: 8, calls: [{ tool: read_file, size: 4000 }] }
  events: [{ at: 1m, do: prompt }]
  expect: { totals: { children: 0 } }
