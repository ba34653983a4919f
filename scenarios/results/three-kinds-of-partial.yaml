about: The guidance beside partial work depends on its kind.
agents:
  lead:
    script:
      - calls: [{ delegate: writer, as: text }, { delegate: thinker, as: notes }, { delegate: idler, as: nothing }]
      - calls: [{ wait: notes, as: trace }, { wait: nothing, as: cause }]
  writer:
    script: [{ says: A first draft., thinks: Or is it?, fault: cut }]
  thinker:
    script:
      - { thinks: Perhaps the cache., calls: [{ tool: read_file }] }
      - fault: error
  idler:
    script: [{ fault: rate-limit }]
expect:
  calls:
    text: { status: failed, reason: cut_stream, partial: text, text: unfinished and unchecked work }
    notes: { status: failed, reason: model_error, partial: reasoning, text: "private working notes, not a draft answer" }
    trace: { text: Called }
    nothing: { status: failed, partial: none, text: Nothing was recovered. }
    cause: { text: "429" }
control: { without: [partial-kind], breaks: [honest-status] }
