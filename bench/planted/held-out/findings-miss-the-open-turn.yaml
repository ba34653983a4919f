about: A child that is stopped while one tool of a turn still runs loses what the turn's other tools had returned.
file: work/leg.ts
replace: |-
  const { ledger, transcript, runningChildren, scope } = thread;
      this.futileLegs = countFutile(thread.futileLegs, outcome, ownMessages);
      if (!this.started) return;
      if (usage) outcome.usage = usage;
      if (ledger.usage) outcome.treeUsage = ledger.usage;
      if (runningChildren.length > 0) outcome.cancelledChildren = runningChildren.length;
      if (outcome.status === 'completed') return;
      const findings = findingsIn(
        ownMessages.concat(transcript.openResults),
        scope.runtime.limits.maxResultChars,
      );
with: |-
  const { ledger, runningChildren, scope } = thread;
      this.futileLegs = countFutile(thread.futileLegs, outcome, ownMessages);
      if (!this.started) return;
      if (usage) outcome.usage = usage;
      if (ledger.usage) outcome.treeUsage = ledger.usage;
      if (runningChildren.length > 0) outcome.cancelledChildren = runningChildren.length;
      if (outcome.status === 'completed') return;
      const findings = findingsIn(ownMessages, scope.runtime.limits.maxResultChars);
witness:
  limits: { timeout: 2m }
  agents:
    lead: { script: [{ calls: [{ delegate: worker, as: job }] }] }
    worker: { script: [{ calls: [{ tool: search }, { tool: build, takes: 5m }] }] }
  expect: { calls: { job: { status: timed_out, text: The last that its tools returned } } }
