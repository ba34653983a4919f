about: Providers word the refusal of a content filter in three ways.
agents:
  lead: { script: [{ calls: [{ delegate: worker, count: 3 }] }] }
  worker: { script: [{ fault: blocked }] }
