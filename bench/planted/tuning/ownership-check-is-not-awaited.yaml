about: An effect does not wait for the write that checks the ownership, so a host that was replaced during a slow read still launches the child.
file: storage/journal.ts
replace: |-
  this.append({ type: 'mark' });
        this.beforeEffect(proceed);
with: |-
  this.append({ type: 'mark' });
        proceed(true);
witness:
  store: { takes: 10ms, outages: [{ from: 9s, for: 3s, of: reads, takes: 3s }] }
  agents:
    lead:
      script:
        - { calls: [{ delegate: worker, as: job }] }
        - { takes: 8s, calls: [{ resume: job }] }
    worker: {}
  events: [{ at: 11s, do: freeze, for: 20s }, { at: 20s, do: open }]
