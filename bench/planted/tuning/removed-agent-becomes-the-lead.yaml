about: Recovery gives the top agent to a child whose agent is gone, so its outcome is told under the lead's name and offered for a resume.
file: storage/recovery.ts
replace: |-
  ?? { ...top.agent, id: agentId };
with: |-
  ?? top.agent;
witness:
  limits: { maxWait: 5s }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }, {}, { calls: [{ wait: job, as: later }] }] }
    worker: { removedAt: 50s, script: [{ takes: 20s }] }
    other: {}
  events: [{ at: 1m, do: crash }, { at: 2m, do: prompt }]
  expect: { calls: { later: { resumable: false, resumeStatus: agent_removed } } }
