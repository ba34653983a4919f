about: A resume of a child that does not exist is taken for a new delegation, so the lead believes that it continues work of which the child knows nothing.
file: tools/delegate.ts
replace: |-
  if (resumeId !== undefined && !resumed) return call.refuse(unknownChild(parent));
    const agentId
with: |-
  const agentId
witness:
  store: { damage: [{ at: 20s, of: job, record: all, fault: missing }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - {}
        - { calls: [{ resume: job, as: more }] }
    worker: { script: [{ calls: [{ tool: send }] }] }
  events: [{ at: 30s, do: crash }, { at: 1m, do: prompt }]
  expect: { calls: { more: { status: not_started, reason: unknown_child } } }
