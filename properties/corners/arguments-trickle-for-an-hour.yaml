about: A model writes the arguments of one call for longer than it may think. That is progress, so it is not cut.
limits: { thinkTimeout: 10m, roundCap: null }
agents:
  lead: { script: [{ takes: 1h, trickles: true, calls: [{ tool: write_file, as: file }] }] }
expect:
  totals: { children: 0 }
  calls:
    file: { status: completed, issuedAt: 1h }
