about: The record of a resume is damaged and a crash cuts it off, so the earlier answer must not stand for it.
store:
  damage:
    - at: 20s
      of: job
      record: leg
agents:
  lead:
    script:
      - {calls: [{delegate: worker, as: job}]}
      - {calls: [{resume: job, as: more}]}
      - {calls: [{wait: job, as: outcome}]}
  worker:
    script:
      - {}
      - {says: Half is done., calls: [{tool: search, takes: 2m}]}
events:
  - at: 30s
    do: crash
  - at: 1m
    do: prompt
