about: A tool checks the store before it joins the queue and not when it gets its slot, so a host that was replaced meanwhile still runs it.
file: work/tool-run.ts
replace: |-
  work.toolSlots.take(() => {
        hasSlot = !settled && work.hasAccess;
        if (hasSlot) thread.journal.beforeEffect(run);
        else work.toolSlots.release();
      });
with: |-
  thread.journal.beforeEffect((stored) =>
        work.toolSlots.take(() => {
          hasSlot = !settled && work.hasAccess;
          if (hasSlot) run(stored);
          else work.toolSlots.release();
        }),
      );
witness:
  limits: { maxConcurrentTools: 1 }
  store: { takes: 200ms }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: search, takes: 20s }, { tool: pay, as: payment, takes: 5s }] }] }
  events: [{ at: 10s, do: freeze, for: 30s }, { at: 20s, do: open }]
