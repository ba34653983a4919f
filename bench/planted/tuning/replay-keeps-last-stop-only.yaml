about: Replay keeps only what the last stop silenced, so after two stops and a restart an outcome from before the first wakes the lead.
file: storage/replay.ts
replace: |-
  if (entry.type === 'stopped') for (const callId of entry.callIds) replayed.stopped.add(callId);
with: |-
  if (entry.type === 'stopped') replayed.stopped = new Set(entry.callIds);
witness:
  limits: { maxWait: 5s }
  host: { wake: true }
  agents:
    lead:
      script:
        - { calls: [{ delegate: quick, as: first }, { delegate: slow, as: second }] }
        - { takes: 10m }
    quick: { script: [{ takes: 10s }] }
    slow: { script: [{ takes: 1m }] }
  events:
    - { at: 20s, do: stop }
    - { at: 30s, do: resume, of: second }
    - { at: 40s, do: drain }
    - { at: 3m, do: stop }
    - { at: 4m, do: crash }
