about: The wait for a summary is not counted as a model call, so a slow one holds up a drain.
file: work/make-room.ts
replace: |-
  work.countModelCall(1);
    try {
      const asked = shorten?.({ ...work.whereabouts, messages, maxChars, signal: controller.signal });
      const summary = await within(allowedMs, work.whileLive(Promise.resolve(asked)));
      return typeof summary === 'string' ? abridge(summary, maxChars) : undefined;
    } catch {
      return undefined;
    } finally {
      work.countModelCall(-1);
with: |-
  try {
      const asked = shorten?.({ ...work.whereabouts, messages, maxChars, signal: controller.signal });
      const summary = await within(allowedMs, work.whileLive(Promise.resolve(asked)));
      return typeof summary === 'string' ? abridge(summary, maxChars) : undefined;
    } catch {
      return undefined;
    } finally {
witness:
  model: { contextWindow: 3000 }
  host: { shorten: { takes: 5m } }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ repeat: 10, calls: [{ tool: read_file, size: 1500 }] }] }
  events: [{ at: 1m, do: drain }]
