about: A retry that fails counts as stored unless another record is in its place, so a store without claims has a tool run on a call that it never took.
file: storage/conversation-store.ts
replace: |-
  if (!found || !isDeepStrictEqual(
with: |-
  if (found && !isDeepStrictEqual(
witness:
  store: { claims: false, outages: [{ from: 1500ms, for: 20s, fault: error }] }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
