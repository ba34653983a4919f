about: A provider has no count of the output of an empty reply. Its input still counts.
agents:
  lead: { script: [{ calls: [{ delegate: worker, count: 8 }] }] }
  worker: { script: [{ fault: empty }] }
