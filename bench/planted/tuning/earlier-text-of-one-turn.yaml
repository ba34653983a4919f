about: What a child wrote before its answer is taken from the turn just before it, so a report that another step followed is lost.
file: threads/partial.ts
replace: |-
  const text = join(turns.map((turn) => turn.text));
with: |-
  const text = turns.at(-1)?.text ?? '';
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ wait: job, earlier: true }] }
    worker: { script: [{ size: 3000, calls: [{ tool: save }] }, { calls: [{ tool: check }] }] }
