about: With no ids, a resume is refused while another launch has not reported.
host: { ids: false }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: first }]
      - calls: [{ delegate: worker, start: { takes: 10s } }, { resume: first, as: again, start: { takes: 2s } }]
  worker: {}
expect: { calls: { again: { status: not_started, reason: overlap } } }
