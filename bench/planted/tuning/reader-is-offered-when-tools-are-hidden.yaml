about: The tool that reads on is added even to a request that must offer none, so after a long result a server that ignores toolChoice costs the round its answer.
file: context/view.ts
replace: |-
  if (
        !occasion.hidesTools &&
        kept !== whole &&
with: |-
  if (
        kept !== whole &&
witness:
  model: { ignoresToolChoice: true }
  limits: { maxResultChars: 500 }
  agents:
    lead:
      maxModelCalls: 2
      script:
        - calls: [{ delegate: worker }]
        - { repeat: 5, calls: [{ tool: read, size: 2000 }] }
    worker: {}
  expect: { rounds: [{ outcome: answered }] }
