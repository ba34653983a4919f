about: A crash leaves a child's long findings. Its result has their tail, in a quarter of its room.
limits: { maxResultChars: 1000 }
agents:
  lead: { script: [{ calls: [{ delegate: worker, as: job }] }, { calls: [{ wait: job, as: look }] }] }
  worker:
    script:
      - calls: [{ tool: read, size: 5000 }]
      - { takes: 1m }
events: [{ at: 10s, do: crash }, { at: 20s, do: prompt }]
expect:
  calls:
    look: { status: failed, text: "[hb:e1]\n</sub_thread_findings>" }
