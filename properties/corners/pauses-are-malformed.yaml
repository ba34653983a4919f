limits: { maxWait: 1s }
store:
  damage:
    - { at: 1m, of: a, record: all, fault: malformed }
    - { at: 1m, record: all, fault: nameless }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: a }] }] }
  worker: { script: [{ takes: 20s }] }
events:
  - { at: 4s, do: drain }
  - { at: 5s, do: drain }
  - { at: 6s, do: drain }
  - { at: 7s, do: drain }
  - { at: 8s, do: drain }
  - { at: 9s, do: drain }
  - { at: 10s, do: drain }
  - { at: 11s, do: drain }
  - { at: 12s, do: drain }
  - { at: 13s, do: drain }
  - { at: 2m, do: crash }
