timeout-does-not-abort:
  about: A timeout ends the wait but the work keeps the outer signal, so it goes on.
  file: time.ts
  replace: |-
    work(signal));
  with: |-
    work(outer));
timeout-does-not-end-wait:
  about: A timeout aborts the signal but still waits for work that ignores it.
  file: time.ts
  replace: |-
    return await untilAborted(signal, work(signal));
  with: |-
    return await work(signal);
timer-cleared-at-once:
  about: A missing await clears every timeout as soon as it is set.
  file: time.ts
  replace: |-
    return await untilAborted(signal, work(signal));
  with: |-
    return untilAborted(signal, work(signal));
slot-lost-on-error:
  about: A slot is given back only when its task succeeds.
  file: slots.ts
  replace: |2-
        try {
          return await task();
        } finally {
          this.give();
        }
  with: |2-
        const result = await task();
        this.give();
        return result;
cancelled-waiter-keeps-place:
  about: A cancelled task stays in the queue and later swallows a slot.
  file: slots.ts
  replace: |-
    this.queue.splice(this.queue.indexOf(enter), 1);
  with: |-
    // The queue drains by itself.
slot-counted-twice:
  about: A slot that is handed to a waiter is also counted as free, so the limit creeps up.
  file: slots.ts
  replace: |-
    else this.free++;
  with: |-
    this.free++;
slots-for-each-job:
  about: Each job gets its own pool, so model calls at once are not limited across jobs.
  file: jobs.ts
  replace: |-
    slots: this.slots,
  with: |-
    slots: new Slots(LIMITS.modelCallsAtOnce),
silent-clip:
  about: A long answer is cut with no word that it was.
  file: text.ts
  replace: |-
    return text.slice(0, LIMITS.resultChars - note.length) + note;
  with: |-
    return text.slice(0, LIMITS.resultChars);
clip-far-too-short:
  about: A long answer is cut to the length of the note, not to the limit.
  file: text.ts
  replace: |-
    text.slice(0, LIMITS.resultChars - note.length)
  with: |-
    text.slice(0, note.length)
answer-not-clipped:
  about: A worker's answer is passed on at any length.
  file: worker.ts
  replace: |-
    answer: clip(answer)
  with: |-
    answer
tool-result-not-clipped:
  about: An ordinary tool's result is passed on at any length.
  file: tools.ts
  replace: |-
    signal, work)).then(clip);
  with: |-
    signal, work));
retries-for-ever:
  about: A failing model is retried with no limit on attempts.
  file: model.ts
  replace: |-
    attempt >= LIMITS.modelAttempts || !worthRetrying(error)
  with: |-
    !worthRetrying(error)
rate-limit-not-retried:
  about: One brief rate limit ends a healthy job.
  file: model.ts
  replace: |-
    status === undefined || status === 429 || status >= 500
  with: |-
    status === undefined || status >= 500
queue-counts-as-request-time:
  about: Time in the queue for a slot counts against the request's timeout.
  file: model.ts
  replace: |-
    slots.use(signal, request)
  with: |-
    withTimeout('The model', LIMITS.requestMs, signal, (cut) => slots.use(cut, request))
request-not-aborted:
  about: The model request gets no signal, so it runs on after a stop.
  file: model.ts
  replace: |-
    bound.invoke(messages, { signal: cut })
  with: |-
    bound.invoke(messages, { signal: new AbortController().signal })
cut-reply-passes:
  about: A reply that ran out of tokens or was filtered passes as an answer.
  file: agent.ts
  replace: |-
    if (reason !== 'stop' && reason !== 'tool_calls')
  with: |-
    if (!reason)
empty-reply-passes:
  about: An empty reply passes as an answer.
  file: agent.ts
  replace: |-
    if (!answer.trim())
  with: |-
    if (answer === undefined)
results-in-finishing-order:
  about: Results are collected as they finish and then paired with the calls by position.
  file: agent.ts
  replace: |2-
      const act = async (state: State) => ({
        messages: await Promise.all(callsOf(lastOf(state)).map((call) => runCall(agent.tools, call, signal))),
      });
  with: |2-
      const act = async (state: State) => {
        const calls = callsOf(lastOf(state));
        const results: ToolMessage[] = [];
        await Promise.all(calls.map(async (call) => results.push(await runCall(agent.tools, call, signal))));
        return { messages: results.map(({ content, status }, i) => new ToolMessage({ content, status, tool_call_id: calls[i].id ?? '' })) };
      };
tool-error-ends-agent:
  about: A missing await lets one failed tool end its whole agent.
  file: agent.ts
  replace: |-
    return new ToolMessage({ tool_call_id, content: await tool.run(tool.schema.parse(call.args), signal) });
  with: |-
    return tool.run(tool.schema.parse(call.args), signal).then((content) => new ToolMessage({ tool_call_id, content }));
recursion-limit-in-turns:
  about: The graph's step limit is given in turns, so agents are cut at half their budget.
  file: agent.ts
  replace: |-
    recursionLimit: 2 * agent.turns + 2
  with: |-
    recursionLimit: agent.turns
denied-email-is-sent:
  about: The email is sent although the user said no.
  file: tools.ts
  replace: |-
    if (!approved)
  with: |-
    if (approved === undefined)
approval-not-withdrawn:
  about: A request for approval stays open after its job is stopped or its time is up.
  file: tools.ts
  replace: |-
    services.askUser(input, cut)
  with: |-
    services.askUser(input, new AbortController().signal)
approval-uses-tool-timeout:
  about: The user gets only a tool's time to approve, not the longer time meant for it.
  file: tools.ts
  replace: |-
    LIMITS.approvalMs
  with: |-
    LIMITS.toolMs
depth-not-counted:
  about: A helper inherits its parent's depth, so nesting has no end.
  file: worker.ts
  replace: |-
    depth: place.depth + 1
  with: |-
    depth: place.depth
helper-gets-fresh-budget:
  about: Each helper gets a copy of the budget, so the job's total is not limited.
  file: worker.ts
  replace: |-
    { ...place, depth:
  with: |-
    { ...place, budget: { ...place.budget }, depth:
helper-not-stopped:
  about: A helper is not tied to its parent, and works on after the parent is stopped.
  file: worker.ts
  replace: |-
    place.depth + 1 }, signal)
  with: |-
    place.depth + 1 }, new AbortController().signal)
failure-as-answer:
  about: A failed worker is reported as completed, with its error as the answer.
  file: worker.ts
  replace: |-
    return { status: parent.aborted ? 'cancelled' : 'failed', error: messageOf(error) };
  with: |-
    return { status: 'completed', answer: messageOf(error) };
job-ids-reused:
  about: Ids count only running jobs, so a new job can take the id of another.
  file: jobs.ts
  replace: |-
    this.byId.size + 1
  with: |-
    this.all().filter((other) => !other.outcome).length + 1
cancel-wipes-answer:
  about: Cancelling a job that has already answered throws its answer away.
  file: jobs.ts
  replace: |2-
        await job.done;
  with: |2-
        await job.done;
        job.outcome = { status: 'cancelled', error: 'The job was cancelled.' };
cancel-only-marks:
  about: Cancel marks the job as cancelled but does not stop it.
  file: lead.ts
  replace: |-
    await jobs.cancel(job);
  with: |-
    job.outcome ??= { status: 'cancelled', error: 'The job was cancelled.' };
cancel-hits-all:
  about: Cancelling one job cancels all of them.
  file: lead.ts
  replace: |-
    await jobs.cancel(job);
  with: |-
    jobs.cancelAll();
            await job.done;
failed-jobs-never-told:
  about: Only answers are told in the next round, so a background job fails in silence.
  file: jobs.ts
  replace: |-
    job.outcome && !job.told
  with: |-
    job.outcome?.status === 'completed' && !job.told
running-counts-as-shown:
  about: A job counts as told once the lead has seen it running, so its late answer is never told.
  file: lead.ts
  replace: |-
    if (job.outcome) shown.add(job);
  with: |-
    shown.add(job);
wait-ignores-deadline:
  about: A wait takes no account of the round's reserve.
  file: lead.ts
  replace: |-
    Math.max(0, Math.min(LIMITS.waitMs, timeLeft()))
  with: |-
    LIMITS.waitMs
wait-ignores-the-end:
  about: A wait always takes its full time, even when the job has ended.
  file: lead.ts
  replace: |-
    signal, job.done);
  with: |-
    signal);
list-says-completed:
  about: The list shows every ended job as completed, failed ones too.
  file: lead.ts
  replace: |-
    job.outcome?.status ?? 'running'
  with: |-
    job.outcome ? 'completed' : 'running'
job-limit-never-resets:
  about: The limit on jobs counts the whole conversation, so later rounds are refused.
  file: lead.ts
  replace: |-
    ++started > LIMITS.jobsPerRound
  with: |-
    jobs.all().length >= LIMITS.jobsPerRound
stop-leaves-jobs:
  about: A stop during a round ends the lead but not its jobs.
  file: conversation.ts
  replace: |-
    userStop.addEventListener('abort', stop);
  with: |-
    // The round ends on its own signal.
told-before-saved:
  about: Late outcomes are marked as told before the round is saved, so a failed round loses them.
  file: conversation.ts
  replace: |-
    const lead = makeLead(services, jobs, shown);
  with: |-
    for (const job of shown) job.told = true;
        const lead = makeLead(services, jobs, shown);
news-told-every-round:
  about: Outcomes are never marked as told, so each round is told of all old jobs as if they were new.
  file: conversation.ts
  replace: |-
    for (const job of shown) job.told = true;
  with: |-
    shown.clear();
