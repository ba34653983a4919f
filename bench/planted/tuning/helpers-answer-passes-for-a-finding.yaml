about: Findings take in the results of delegations too, so a helper's long answer pushes out what the child's own tools returned.
file: threads/partial.ts
replace: |-
  message.isError || isDelegationTool(message.name)) continue;
with: |-
  message.isError) continue;
witness:
  agents:
    lead: { script: [{ calls: [{ delegate: manager }] }] }
    manager:
      script:
        - { calls: [{ tool: search }] }
        - { calls: [{ delegate: worker }] }
        - { fault: error }
    worker: { script: [{ size: 6000 }] }
