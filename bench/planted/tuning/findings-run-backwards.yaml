about: Findings are joined with the newest first, so their cut drops the last thing that a child's tools returned.
file: threads/partial.ts
replace: |-
  join([`${message.name}: ${excerpt(message.text, room, 'tail').text}`, tail])
with: |-
  join([tail, `${message.name}: ${excerpt(message.text, room, 'tail').text}`])
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker:
      script:
        - { calls: [{ tool: read_file, size: 9000 }] }
        - { calls: [{ tool: verdict }] }
        - { fault: error }
  expect: { calls: { job: { text: 'verdict:' } } }
