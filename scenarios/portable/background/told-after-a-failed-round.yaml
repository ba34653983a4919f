about: >-
  Two children end between rounds, and one of them fails. The next round gets no answer. A host that tells of
  such children must tell of both, and again in the round after that.
limits: { maxWait: 30s }
agents:
  lead:
    script:
      - { calls: [{ delegate: worker, as: good }, { delegate: broken, as: bad }] }
      - takes: 2s
      - { fault: cut, times: 9 }
      - { calls: [{ wait: good }, { wait: bad }] }
  worker:
    script: [{ takes: 3m, repeat: 2, calls: [{ tool: search }] }]
  broken:
    script: [{ takes: 3m, repeat: 2, calls: [{ tool: search }] }, { fault: empty, times: 9 }]
events:
  - { at: 15m, do: prompt }
  - { at: 20m, do: prompt }
