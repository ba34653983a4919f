about: A child that has no tools at all makes one up.
agents:
  lead: { script: [{ calls: [{ delegate: worker }] }] }
  worker: { delegates: [], script: [{ calls: [{ tool: search, fault: missing, as: invented }] }] }
expect:
  calls:
    invented: { status: failed, text: "Your tools: none." }
