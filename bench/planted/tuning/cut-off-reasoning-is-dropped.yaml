about: Partial work leaves out the reasoning of the call that was cut off, so a child that stalls while it thinks hands back nothing.
file: threads/partial.ts
replace: |-
  join([...notes, draft.reasoning])
with: |-
  join(notes)
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ fault: stall, thinks: The fault is in the parser. }] }
