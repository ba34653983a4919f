about: A wait for the store is bounded by a plain timer, so after a freeze a tool is refused although its record had landed in time.
file: storage/journal.ts
replace: |-
  const countdown = new Countdown(this.scope.runtime.limits.storeTimeout, () => this.expire(wait));
      function end(inTime: boolean): void {
        countdown.cancel();
with: |-
  const { storeTimeout } = this.scope.runtime.limits;
      const timer = storeTimeout === null ? undefined : setTimeout(() => this.expire(wait), storeTimeout);
      function end(inTime: boolean): void {
        clearTimeout(timer);
witness:
  store: { takes: 1s }
  agents:
    lead: { script: [{ takes: 10s, calls: [{ tool: search, as: query }] }, { calls: [{ delegate: worker }] }] }
    worker: {}
  events: [{ at: 10500ms, do: freeze, for: 20s }]
  expect: { calls: { query: { status: completed } } }
