about: A launch waits for its parent's turn and does not look at the result, so a child starts on a call that the store never took.
file: work/launch.ts
replace: |-
  if ((await ownStored) === false || (await parentStored) === false) return
with: |-
  const [stored] = await Promise.all([ownStored, parentStored]);
    if (stored === false) return
witness:
  store: { takes: 10ms }
  schedule: { top/write 2: { takes: 1m } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: pay }] }] }
  expect: { totals: { children: 0 } }
