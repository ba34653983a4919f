cut-reply-accepted:
  about: A reply that ran out of tokens passes for a whole one.
  file: agent.ts
  replace: |-
    finishReason !== 'stop' && finishReason !== 'tool-calls'
  with: |-
    finishReason === 'error' || finishReason === 'content-filter'

empty-reply-accepted:
  about: An empty reply passes for an answer.
  file: agent.ts
  replace: |-
    } else if (text.trim()) {
  with: |-
    } else if (text !== undefined) {

summary-passes-as-answer:
  about: The summary after a spent budget is reported as a complete answer.
  file: agent.ts
  replace: |-
    text: summary.text, complete: false
  with: |-
    text: summary.text, complete: true

one-step-too-many:
  about: The loop takes one step more than the budget.
  file: agent.ts
  replace: |-
    step < agent.budget
  with: |-
    step <= agent.budget

model-call-without-signal:
  about: A model call in flight is never aborted.
  file: model.ts
  replace: |-
    maxRetries: 0, abortSignal: signal
  with: |-
    maxRetries: 0

timeout-timer-left:
  about: The timer of a timeout outlives the work.
  file: abort.ts
  replace: |-
    clearTimeout(timer);
  with: |-
    clock.abort();

timeout-only-ends-the-wait:
  about: A timeout ends the wait and leaves the work running.
  file: abort.ts
  replace: |-
    work(signal));
  with: |-
    work(parent));

clipped-without-a-note:
  about: A long tool result is cut with nothing to say so.
  file: text.ts
  replace: |-
    text.slice(0, limits.maxResultChars - CUT_NOTE.length) + CUT_NOTE
  with: |-
    text.slice(0, limits.maxResultChars)

answer-not-clipped:
  about: A child's long answer is passed on whole.
  file: specialist.ts
  replace: |-
    answer: clip(reply.text)
  with: |-
    answer: reply.text

denied-refund-runs:
  about: The refund runs whatever the person answers.
  file: tools.ts
  replace: |-
    if (!approved) throw
  with: |-
    if (approved === undefined) throw

one-level-too-deep:
  about: A helper at the deepest level may still delegate.
  file: specialist.ts
  replace: |-
    depth < limits.maxDepth
  with: |-
    depth <= limits.maxDepth

one-job-too-many:
  about: A round may start one job more than its limit.
  file: jobs.ts
  replace: |-
    this.startedThisRound >= limits
  with: |-
    this.startedThisRound > limits

cancel-does-not-abort:
  about: Cancelling marks the job as cancelled and leaves it running.
  file: jobs.ts
  replace: |-
    job.cancellation.abort(new Error('The job was cancelled.'));
        return this.wait(id);
  with: |-
    job.outcome ??= { status: 'failed', error: 'The job was cancelled.' };
        return report(job);

slot-kept-after-failure:
  about: Work that throws never gives its slot back.
  file: pool.ts
  replace: |-
    try {
          signal.throwIfAborted();
          return await work();
        } finally {
          this.release();
        }
  with: |-
    signal.throwIfAborted();
        const result = await work();
        this.release();
        return result;

aborted-waiter-keeps-its-place:
  about: Work that is aborted in the queue is later granted a slot, which is lost.
  file: pool.ts
  replace: |-
    if (!this.queue.delete(grant)) this.release();
  with: |-
    if (!this.queue.has(grant)) this.release();

handed-over-slot-counted-free:
  about: A slot that goes to the next in the queue is also counted as free.
  file: pool.ts
  replace: |-
    next();
        } else {
          this.free++;
        }
  with: |-
    next();
        }
        this.free++;

tool-timeout-counts-the-queue:
  about: A tool's timeout runs while it waits for a slot.
  file: tools.ts
  replace: |-
    const attempt = () => withTimeout(limits.toolTimeout, signal, (bounded) => service.run(input, bounded));
        return clip(await slots.run(signal, attempt));
  with: |-
    const queued = (bounded: AbortSignal) => slots.run(bounded, () => service.run(input, bounded));
        return clip(await withTimeout(limits.toolTimeout, signal, queued));

approval-under-the-tool-timeout:
  about: A person is given only as long as a tool.
  file: tools.ts
  replace: |-
    withTimeout(limits.approvalTimeout,
  with: |-
    withTimeout(limits.toolTimeout,

approval-request-outlives-its-timeout:
  about: A request for approval stays open after the wait for it has timed out.
  file: tools.ts
  replace: |-
    (open) => approve(input, open)
  with: |-
    () => approve(input, signal)

approval-remembered:
  about: One yes approves all of an agent's later refunds.
  file: tools.ts
  replace: |-
    async perform(input, signal) {
            const approved = await withTimeout(limits.approvalTimeout, signal, (open) => approve(input, open));
  with: |-
    async perform(input, signal) {
            const approved = await withTimeout(limits.approvalTimeout, signal, (open) => approve(input, open));
            if (approved) approve = async () => true;

silence-counts-as-approval:
  about: A request for approval that times out lets the refund run.
  file: tools.ts
  replace: |-
    (open) => approve(input, open));
            if (!approved)
  with: |-
    (open) => approve(input, open))
              .catch(() => undefined);
            if (approved === false)

job-count-never-reset:
  about: Earlier rounds' jobs count against this round's limit.
  file: jobs.ts
  replace: |-
    first.'));
        this.startedThisRound = 0;
  with: |-
    first.'));

job-ids-restart-each-round:
  about: A job takes the id of one from an earlier round.
  file: jobs.ts
  replace: |-
    `job-${this.jobs.size + 1}`
  with: |-
    `job-${this.startedThisRound}`

failed-job-stays-running:
  about: Only a job that succeeds records its outcome.
  file: jobs.ts
  replace: |-
    const job: Job = { id, cancellation, done: ended.then((outcome) => (job.outcome = outcome)) };
  with: |-
    const done = ended.then((outcome) => {
          if (outcome.status === 'completed') job.outcome = outcome;
        });
        const job: Job = { id, cancellation, done };

failed-round-leaves-its-jobs:
  about: Jobs are cleaned up only after a round that answered.
  file: desk.ts
  replace: |-
    try {
          return await withTimeout(limits.roundCap, stop, (round) => this.answer(round));
        } finally {
          this.jobs.endRound();
        }
  with: |-
    const answer = await withTimeout(limits.roundCap, stop, (round) => this.answer(round));
        this.jobs.endRound();
        return answer;

deadline-ignores-stop:
  about: The lead's own tools obey the deadline and not the user's stop.
  file: desk.ts
  replace: |-
    AbortSignal.any([round, AbortSignal.timeout(limits.roundCap - limits.handOverReserve)])
  with: |-
    AbortSignal.timeout(limits.roundCap - limits.handOverReserve)

no-time-kept-for-the-answer:
  about: Children may run until the cap of the round.
  file: desk.ts
  replace: |-
    limits.roundCap - limits.handOverReserve
  with: |-
    limits.roundCap

deadline-set-once:
  about: The deadline of the first round serves all later ones.
  file: desk.ts
  replace: |-
    private async answer(round: AbortSignal): Promise<string> {
        // All work ends early enough to leave the lead time for its answer.
        const deadline = AbortSignal.any([round, AbortSignal.timeout(limits.roundCap - limits.handOverReserve)]);
  with: |-
    private clock?: AbortSignal;

      private async answer(round: AbortSignal): Promise<string> {
        this.clock ??= AbortSignal.timeout(limits.roundCap - limits.handOverReserve);
        const deadline = AbortSignal.any([round, this.clock]);

helper-outlives-its-parent:
  about: A helper has its own timeout and not its parent's signal.
  file: specialist.ts
  replace: |-
    await supervise(signal, (bounded)
  with: |-
    await supervise(new AbortController().signal, (bounded)

helper-summary-passes-as-answer:
  about: A helper's partial work is handed to its parent as a completed answer.
  file: specialist.ts
  replace: |-
    return JSON.stringify(outcome);
  with: |-
    const answer = outcome.status === 'failed' ? outcome.partial : outcome.answer;
          return JSON.stringify(answer ? { status: 'completed', answer } : outcome);

failed-helper-starts-over:
  about: A helper that fails is run again from the start, tools and all.
  file: specialist.ts
  replace: |-
    (bounded) => runSpecialist(helper, bounded));
  with: |-
    (bounded) =>
            runSpecialist(helper, bounded).catch(() => runSpecialist(helper, bounded)),
          );

retry-loses-the-signal:
  about: A retried model call gets a fresh time limit in place of the caller's signal.
  file: model.ts
  replace: |-
    await sleep(2_000 * 2 ** attempt, signal);
  with: |-
    await sleep(2_000 * 2 ** attempt, signal);
          signal = AbortSignal.timeout(5 * 60_000);

cut-turn-stays-in-the-transcript:
  about: A turn that was cut among its calls is kept without results, which breaks later rounds.
  file: agent.ts
  replace: |-
    throw new Error(`The reply was cut short
  with: |-
    messages.push(assistantTurn(text, toolCalls));
          throw new Error(`The reply was cut short

empty-reply-is-free:
  about: The retry of an empty reply does not count against the budget.
  file: agent.ts
  replace: |-
    throw new Error('The reply was empty.');
        }
  with: |-
    throw new Error('The reply was empty.');
        } else {
          step--;
        }

results-in-order-of-arrival:
  about: Results are collected as they arrive and paired with the calls by position.
  file: agent.ts
  replace: |-
    const results = await Promise.all(toolCalls.map((call) => resultOf(call, agent, signal)));
  with: |-
    const arrived: ToolResultPart[] = [];
          await Promise.all(toolCalls.map(async (call) => arrived.push(await resultOf(call, agent, signal))));
          const results = arrived.map((result, index) => ({ ...result, toolCallId: toolCalls[index].toolCallId }));

timed-out-tool-runs-again:
  about: A tool that times out is tried again, although the first attempt may still have its effect.
  file: tools.ts
  replace: |-
    return clip(await slots.run(signal, attempt));
  with: |-
    const again = (error: Error) => (error.message.startsWith('Timed out') ? attempt() : Promise.reject(error));
        return clip(await slots.run(signal, () => attempt().catch(again)));

timeout-waits-for-deaf-work:
  about: A timeout aborts the work and then waits for it, even if it ignores its signal.
  file: abort.ts
  replace: |-
    await untilAborted(signal, work(signal))
  with: |-
    await work(signal)

job-timeout-starts-after-the-queue:
  about: A job's timeout starts only once it has a worker.
  file: jobs.ts
  replace: |-
    const work = (signal: AbortSignal) => this.workers.run(signal, () => runSpecialist(assignment, signal));
        const ended = supervise(AbortSignal.any([deadline, cancellation.signal]), work);
  with: |-
    const wanted = AbortSignal.any([deadline, cancellation.signal]);
        const ended = this.workers
          .run(wanted, () => supervise(wanted, (signal) => runSpecialist(assignment, signal)))
          .catch((error): Outcome => ({ status: 'failed', error: String(error) }));

cancel-stops-every-job:
  about: Cancelling one job also aborts its siblings.
  file: jobs.ts
  replace: |-
    job.cancellation.abort(new Error('The job was cancelled.'));
  with: |-
    for (const { cancellation } of this.jobs.values()) cancellation.abort(new Error('The job was cancelled.'));

collected-job-frees-its-id:
  about: A job is forgotten once it is collected, so a new one takes the id of one that still runs.
  file: jobs.ts
  replace: |-
    await job.done;
  with: |-
    await job.done;
        this.jobs.delete(id);
