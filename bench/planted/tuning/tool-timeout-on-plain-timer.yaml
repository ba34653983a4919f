about: A tool's timeout and the round's reserve share one plain timer, so after a freeze a tool that had ended in time is reported as timed out.
file: work/tool-run.ts
replace: |-
  countdown = new Countdown(limits.toolTimeout, runOutOfTime);
with: |-
  clearTimeout(reserveTimer);
        reserveTimer = after(Math.min(limits.toolTimeout ?? Infinity, usableMs()), runOutOfTime);
witness:
  limits: { toolTimeout: 1m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker }] }] }
    worker: { script: [{ calls: [{ tool: build, takes: 20s, as: build }] }] }
  events: [{ at: 10s, do: freeze, for: 2m }]
