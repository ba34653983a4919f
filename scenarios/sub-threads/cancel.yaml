about: A cancel stops a running child and leaves its work to be read. Its caller needs no notice of that.
limits: { maxWait: 5s }
agents:
  lead:
    script:
      - calls: [{ delegate: worker, as: slow }]
      - calls: [{ cancel: slow, as: stops-it }]
      - calls: [{ cancel: slow, as: too-late }]
      - calls: [{ wait: slow, as: remains }]
  worker:
    script:
      - { says: Two of five files are done., calls: [{ tool: edit_file, takes: 1m }] }
expect:
  calls:
    stops-it: { status: completed, text: was cancelled }
    too-late: { status: completed, text: had already ended }
    remains: { status: cancelled, resumable: true, partial: text, text: was cancelled }
  rounds: [{ outcome: answered, delivered: [] }]
