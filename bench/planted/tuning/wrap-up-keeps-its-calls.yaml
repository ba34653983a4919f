about: A reply keeps its calls although its tools were off, so a child's wrap-up leaves calls in its transcript that are said to have been interrupted.
file: work/turn.ts
replace: |-
  occasion.toolChoice === 'none' ? [] : reply.toolCalls
with: |-
  occasion.hidesTools ? [] : reply.toolCalls
witness:
  model: { ignoresToolChoice: true }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job, maxModelCalls: 2 }] }
        - { calls: [{ resume: job }] }
    worker: { script: [{ repeat: 5, calls: [{ tool: pay }] }] }
