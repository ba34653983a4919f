about: A child checks that it has an agent, and not that the core still has it, so one whose agent was removed is offered for a resume that is then refused.
file: threads/thread.ts
replace: |-
  if (!this.scope.runtime.agents.has(this.agent.id))
        return { resumable: false, resumeStatus: 'agent_removed' };
with: |-
  if (!this.agent) return { resumable: false, resumeStatus: 'agent_removed' };
witness:
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { calls: [{ wait: job }] }
        - { calls: [{ resume: job, as: more }] }
    worker: { removedAt: 10s, script: [{ takes: 1m }] }
    other: {}
  events: [{ at: 20s, do: crash }, { at: 1m, do: prompt }]
