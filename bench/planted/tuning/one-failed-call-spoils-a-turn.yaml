about: A turn gets nowhere if any of its calls does, so a lead with one failing tool loses the ones that work.
file: work/last-turn.ts
replace: |-
  return calls.every((call, index) => {
with: |-
  return calls.some((call, index) => {
witness:
  agents:
    lead:
      script:
        - { repeat: 11, calls: [{ tool: search }, { tool: fetch, fault: error }] }
        - calls: [{ delegate: worker, as: job }]
    worker: {}
  expect: { calls: { job: { status: completed } } }
