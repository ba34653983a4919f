empty-reply-passes:
  about: An empty last reply is taken for an answer.
  file: run-agent.ts
  replace: |-
    const answer = result.finalOutput;
      if (!answer?.trim()) throw new Error('The reply was empty.');
  with: |-
    const answer = result.finalOutput ?? '';

wrap-up-passes-for-an-answer:
  about: The forced last reply of a child that ran out of turns is reported as completed.
  file: staff.ts
  replace: |-
    { status: 'failed', error: 'It ran out of turns.', draft: text }
  with: |-
    { status: 'completed', answer: text }

answer-is-not-clipped:
  about: A child's long answer is passed on whole.
  file: staff.ts
  replace: |-
    clip(answer, promises.maxResultChars)
  with: |-
    answer.trim()

tool-result-is-not-clipped:
  about: An ordinary tool's long result is passed on whole.
  file: tools.ts
  replace: |-
    clip(String(output), promises.maxResultChars)
  with: |-
    String(output)

timeout-only-ends-the-wait:
  about: A child gets its parent's signal, so its timeout ends the wait and leaves it working.
  file: staff.ts
  replace: |-
    (signal) => work(role, task, signal)
  with: |-
    () => work(role, task, parent)

tool-timeout-does-not-abort:
  about: A tool gets the run's signal, so its own timeout does not abort it.
  file: tools.ts
  replace: |-
    { ...details, signal }
  with: |-
    details

timer-is-cleared-only-on-success:
  about: Work that fails leaves the timer of its bound running.
  file: waiting.ts
  replace: |-
    try {
        return await untilAborted(signal, work(signal));
      } finally {
        clearTimeout(timer);
      }
  with: |-
    const value = await untilAborted(signal, work(signal));
      clearTimeout(timer);
      return value;

one-writer-too-many:
  about: The limit on a round's writers is off by one.
  file: round.ts
  replace: |-
    started.length >= promises
  with: |-
    started.length > promises

unknown-tool-ends-the-run:
  about: A call of a tool that does not exist is thrown, and ends the round.
  file: run-agent.ts
  replace: |-
    tracingDisabled: true, toolNotFoundBehavior: 'return_error_to_model'
  with: |-
    tracingDisabled: true

tool-failure-reads-as-no-results:
  about: A tool that failed is reported as having found nothing.
  file: tools.ts
  replace: |-
    `Error: ${plain.name} failed. ${messageOf(error)}`
  with: |-
    'No results found.'

clean-up-rejects-unhandled:
  about: The clean-up hangs on a promise of its own, which rejects unhandled when the work fails.
  file: waiting.ts
  replace: |-
    work.then(resolve, reject).finally(
  with: |-
    work.then(resolve, reject);
        void work.finally(

commission-reports-the-newest-job:
  about: A commission reports the job that was started last, and not its own.
  file: round.ts
  replace: |-
    timeLeft()), signal);
          return show(job);
  with: |-
    timeLeft()), signal);
          return show(started[started.length - 1]);

checkers-can-delegate:
  about: Checkers get the tools of writers, so delegation goes deeper than promised.
  file: staff.ts
  replace: |-
    helpers: () => [],
  with: |-
    helpers: (signal) => [checkerTool(signal)],

levels-share-their-slots:
  about: Checkers queue for the writers' slots, so a full set of waiting writers starves them.
  file: staff.ts
  replace: |-
    role.inSlot(parent, start)
  with: |-
    writer.inSlot(parent, start)

giving-up-in-the-queue-leaks-a-slot:
  about: A caller that is stopped in the queue keeps the slot that later comes to it.
  file: waiting.ts
  replace: |-
    try {
          await untilAborted(signal, turn);
  with: |-
    await untilAborted(signal, turn);
        try {

handing-on-a-slot-also-frees-it:
  about: A slot that goes to the next in the queue is counted as free too, so a later turn runs too many tools.
  file: waiting.ts
  replace: |-
    if (next) next();
        else free++;
  with: |-
    free++;
        next?.();

tool-timeout-counts-the-queue:
  about: A tool's timeout runs while it waits for a slot.
  file: tools.ts
  replace: |-
    inSlot(signal, () => within(promises.toolTimeout, signal, call))
  with: |-
    within(promises.toolTimeout, signal, (own) => inSlot(own, () => call(own)))

stop-misses-earlier-writers:
  about: A stop during a round does not reach the writers that earlier rounds left at work.
  file: conversation.ts
  replace: |-
    stopped.addEventListener('abort', stop);
        try {
  with: |-
    try {

failed-round-cancels-earlier-writers:
  about: A round that fails also cancels the healthy writers of earlier rounds.
  file: conversation.ts
  replace: |-
    for (const job of round.started) jobs.cancel(job);
  with: |-
    jobs.cancelAll();

late-outcome-is-told-every-round:
  about: An outcome that is told at the start of a round is not marked, so each later round is told it again.
  file: conversation.ts
  replace: |-
    JSON.stringify(round.show(job))
  with: |-
    JSON.stringify({ id: job.id, ...job.outcome })

running-job-counts-as-reported:
  about: A job that was shown as running counts as reported, so no later round is told its outcome.
  file: round.ts
  replace: |-
    if (job.outcome) shown.add(job);
  with: |-
    shown.add(job);

job-ids-are-reused:
  about: An id is made from the number of running jobs, so a new job can take that of one still at work.
  file: jobs.ts
  replace: |-
    this.#jobs.size + 1
  with: |-
    [...this.#jobs.values()].filter((job) => !job.outcome).length + 1

failed-job-stays-running:
  about: Only a success is recorded, so a writer that failed is reported as running.
  file: jobs.ts
  replace: |-
    (outcome) => (job.outcome = outcome)
  with: |-
    (outcome) => {
          if (outcome.status === 'completed') job.outcome = outcome;
        }

wait-ignores-the-deadline:
  about: A wait for a background writer is bounded by the writer's timeout, and not by the round.
  file: round.ts
  replace: |-
    jobs.wait(job, timeLeft(), signal)
  with: |-
    jobs.wait(job, promises.timeout, signal)

late-commission-waits-in-full:
  about: A commission late in the round waits its usual time, into the reserve.
  file: round.ts
  replace: |-
    Math.min(FOREGROUND_WAIT, timeLeft())
  with: |-
    FOREGROUND_WAIT

one-yes-approves-the-turn:
  about: One yes approves all the requests of a turn.
  file: run-agent.ts
  replace: |-
    decisions[index]
  with: |-
    decisions.includes(true)

a-yes-is-remembered:
  about: A yes holds for all later calls of that tool, which run with nobody asked.
  file: run-agent.ts
  replace: |-
    state.approve(request)
  with: |-
    state.approve(request, { alwaysApprove: true })

second-pause-is-not-handled:
  about: Only the first pause for approval is handled, so a second one ends the agent.
  file: run-agent.ts
  replace: |-
    while (result.interruptions
  with: |-
    if (result.interruptions

resumed-run-loses-its-signal:
  about: A run that goes on after an approval no longer hears a stop.
  file: run-agent.ts
  replace: |-
    runner.run(agent, state, options)
  with: |-
    runner.run(agent, state, { maxTurns: options.maxTurns })

silence-counts-as-a-yes:
  about: A request that the editor never answers is approved when it times out.
  file: run-agent.ts
  replace: |-
    asking.catch(() => false)
  with: |-
    asking.catch(() => !signal.aborted)

checker-outlives-its-writer:
  about: A checker has only a timeout of its own, so it works on when its writer is stopped.
  file: staff.ts
  replace: |-
    assign(checker, claim, signal)
  with: |-
    assign(checker, claim, AbortSignal.timeout(promises.timeout))

failed-child-starts-over:
  about: A child that fails is run again from the start, and repeats the tools that it had run.
  file: staff.ts
  replace: |-
    (signal) => work(role, task, signal));
  with: |-
    (signal) =>
          work(role, task, signal).catch(() => work(role, task, signal)));

retry-loses-its-signal:
  about: A retried model call gets a timeout in place of the run's signal, so a stop does not reach it.
  file: model.ts
  replace: |-
    return await this.#model.getResponse({ ...request, modelSettings });
  with: |-
    const signal = retries === 0 ? request.signal : AbortSignal.timeout(promises.timeout);
            return await this.#model.getResponse({ ...request, modelSettings, signal });

back-off-is-squared:
  about: The pause is raised to a power instead of doubled, so the second one lasts over an hour.
  file: model.ts
  replace: |-
    FIRST_BACK_OFF * 2 ** retries
  with: |-
    FIRST_BACK_OFF ** (retries + 1)

budget-ends-a-turn-early:
  about: A child that answers on the last turn of its budget is reported as having run out.
  file: model.ts
  replace: |-
    this.#calls > promises
  with: |-
    this.#calls >= promises

no-room-for-the-last-turn:
  about: The SDK's limit on turns leaves no room for the last one, so a producer that loops never answers.
  file: run-agent.ts
  replace: |-
    promises.maxModelCalls + 1
  with: |-
    promises.maxModelCalls

tool-timeout-trusts-the-tool:
  about: A tool's timeout aborts it and does not end the wait, so one that ignores its signal holds its agent.
  file: tools.ts
  replace: |-
    () => within(promises.toolTimeout, signal, call)
  with: |-
    () =>
              call(AbortSignal.any([signal, AbortSignal.timeout(promises.toolTimeout)]))

cancel-waits-for-the-queue:
  about: A writer that is cancelled in the queue ends only when a slot comes free, which can be past the cap.
  file: waiting.ts
  replace: |-
    await untilAborted(signal, turn);
  with: |-
    await turn;
          signal.throwIfAborted();

stop-forgets-the-jobs:
  about: A stop empties the table of jobs, so an old id comes to name a new writer.
  file: jobs.ts
  replace: |-
    this.cancel(job);
  with: |-
    this.cancel(job);
        this.#jobs.clear();

cancel-stops-every-writer:
  about: Cancelling one writer cancels the others too.
  file: round.ts
  replace: |-
    jobs.cancel(job);
  with: |-
    jobs.cancelAll();
