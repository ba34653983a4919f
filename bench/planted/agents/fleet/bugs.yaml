timeout-only-ends-wait:
  about: A time limit ends the wait but never aborts the work.
  file: signals.ts
  replace: |-
    work(limit.signal))
  with: |-
    work(parent))
no-race-with-abort:
  about: A tool that ignores its signal holds its agent past the timeout.
  file: signals.ts
  replace: |-
    await untilAborted(limit.signal, work(limit.signal))
  with: |-
    await work(limit.signal)
countdown-not-cleared:
  about: Restarting a watchdog leaves its old timer armed, which cuts slow healthy replies.
  file: signals.ts
  replace: |-
    clear();
        timer = setTimeout
  with: |-
    timer = setTimeout
slot-leaks-on-error:
  about: Work that fails never gives its slot back.
  file: slots.ts
  replace: |-
    return await work();
        } finally {
          this.release();
        }
  with: |-
    const value = await work();
          this.release();
          return value;
        } catch (error) {
          throw error;
        }
slot-released-early:
  about: A missing await frees the slot as soon as the work starts.
  file: slots.ts
  replace: |-
    return await work();
  with: |-
    return work();
dead-waiter-keeps-place:
  about: A cancelled waiter stays in the queue and swallows a slot.
  file: slots.ts
  replace: |-
    if (!this.waiting.delete(wake)) this.release();
  with: |-
    if (!this.waiting.has(wake)) this.release();
cancelled-waiter-adds-slot:
  about: A cancelled waiter releases a slot that it never held.
  file: slots.ts
  replace: |-
    if (!this.waiting.delete(wake)) this.release();
  with: |-
    this.waiting.delete(wake);
          this.release();
clip-without-note:
  about: A long report is cut with nothing to say so.
  file: outcome.ts
  replace: |-
    text.slice(0, LIMITS.maxResultChars - note.length) + note
  with: |-
    text.slice(0, LIMITS.maxResultChars)
clip-keeps-preview:
  about: A long report is cut to a short preview, far below the limit.
  file: outcome.ts
  replace: |-
    text.slice(0, LIMITS.maxResultChars - note.length)
  with: |-
    text.slice(0, 500)
cut-reply-accepted:
  about: Only a token limit counts as a cut, so a dropped stream passes as an answer.
  file: model.ts
  replace: |-
    finish !== 'stop' && finish !== 'tool-calls'
  with: |-
    finish === 'length'
empty-reply-accepted:
  about: An empty reply passes as a finished report.
  file: model.ts
  replace: |-
    !reply.text.trim() && reply.calls.length === 0
  with: |-
    reply.text === undefined && reply.calls.length === 0
last-delta-only:
  about: Each piece of streamed text overwrites the one before.
  file: model.ts
  replace: |-
    reply.text += part.text
  with: |-
    reply.text = part.text
sdk-retries-stack:
  about: The SDK retries underneath the app, so an outage gets three times the requests.
  file: model.ts
  replace: |-
    maxRetries: 0,
  with: |-
    maxRetries: 2,
filter-retried:
  about: A reply that a content filter refused is asked for again.
  file: model.ts
  replace: |-
    new Fatal('The reply was refused by a filter.')
  with: |-
    new Error('The reply was refused by a filter.')
keep-alive-is-progress:
  about: Keep-alives restart the progress watchdog, so a stuck stream is never cut by it.
  file: model.ts
  replace: |-
    signal.aborted || silence.restart()
  with: |-
    signal.aborted || (silence.restart(), progress.restart())
no-backoff:
  about: The pause between attempts is in milliseconds, so a short outage uses them all up.
  file: agent.ts
  replace: |-
    pause(1_000 * 2 ** attempt,
  with: |-
    pause(2 ** attempt,
results-in-finish-order:
  about: Results are collected as they finish and then given ids by position.
  file: agent.ts
  replace: |-
    const results = await Promise.all(calls.map((call) => perform(agent, call)));
  with: |-
    const results: ToolResultPart[] = [];
        await Promise.all(calls.map(async (call) => {
          const result = await perform(agent, call);
          results.push({ ...result, toolCallId: calls[results.length].toolCallId });
        }));
calls-run-in-series:
  about: Calls of a turn run one by one, so parallel work runs out of time.
  file: agent.ts
  replace: |-
    const results = await Promise.all(calls.map((call) => perform(agent, call)));
  with: |-
    const results: ToolResultPart[] = [];
        for (const call of calls) results.push(await perform(agent, call));
failed-tool-retried:
  about: A failed action is run again, which can order a part twice.
  file: agent.ts
  replace: |-
    await agent.actions[toolName].run(input))
  with: |-
    await agent.actions[toolName].run(input).catch(() => agent.actions[toolName].run(input)))
approval-timeout-approves:
  about: An approval that nobody answers counts as a yes.
  file: workshop.ts
  replace: |-
    workshop.approve(order, s),
          );
  with: |-
    workshop.approve(order, s),
          ).catch(() => true);
approval-uses-tool-timeout:
  about: The manager gets only the tool timeout to answer.
  file: workshop.ts
  replace: |-
    LIMITS.approvalTimeout
  with: |-
    LIMITS.toolTimeout
denial-reads-as-order:
  about: A denied order is reported as placed.
  file: workshop.ts
  replace: |-
    throw new Error('The manager denied the order.');
  with: |-
    return 'Order processed.';
queue-counts-as-tool-time:
  about: Time in the queue counts against the tool timeout.
  file: workshop.ts
  replace: |-
    slots.use(signal, () => within(signal, LIMITS.toolTimeout, 'The tool', work))
  with: |-
    within(signal, LIMITS.toolTimeout, 'The tool', (s) => slots.use(s, () => work(s)))
depth-not-raised:
  about: A specialist keeps the depth of its caller.
  file: mechanic.ts
  replace: |-
    tree, depth + 1, signal
  with: |-
    tree, depth, signal
specialist-detached:
  about: A specialist gets a signal of its own, and outlives a stopped mechanic.
  file: mechanic.ts
  replace: |-
    depth + 1, signal)
  with: |-
    depth + 1, new AbortController().signal)
tree-copied:
  about: Each specialist gets a copy of the shared counters, so the job overspends.
  file: mechanic.ts
  replace: |-
    runMechanic(input.task, tree,
  with: |-
    runMechanic(input.task, { ...tree },
specialist-gets-parent-task:
  about: A specialist is given the task of its caller.
  file: mechanic.ts
  replace: |-
    runMechanic(input.task,
  with: |-
    runMechanic(task,
step-limit-reads-tree:
  about: The step limit of one agent is compared with the calls of the whole job.
  file: mechanic.ts
  replace: |-
    if (modelCalls >= LIMITS.maxModelCalls)
  with: |-
    if (tree.modelCalls >= LIMITS.maxModelCalls)
job-id-reused:
  about: Ids count only running jobs, so a new job replaces an earlier one.
  file: jobs.ts
  replace: |-
    this.jobs.size + 1
  with: |-
    [...this.jobs.values()].filter((other) => !other.outcome).length + 1
pool-per-job:
  about: Each job gets its own provider slots, so the shared limit is gone.
  file: jobs.ts
  replace: |-
    provider: this.provider,
  with: |-
    provider: new Slots(LIMITS.maxConcurrentModelCalls),
told-while-running:
  about: A job counts as reported after a running status, so its end is never announced.
  file: jobs.ts
  replace: |-
    if (job.outcome) job.told = true;
  with: |-
    job.told = true;
news-repeats:
  about: Every ended job is announced again in every round.
  file: jobs.ts
  replace: |-
    job.outcome && !job.told
  with: |-
    job.outcome
news-skips-failures:
  about: Only successful background jobs are announced.
  file: jobs.ts
  replace: |-
    job.outcome && !job.told
  with: |-
    job.outcome?.status === 'completed' && !job.told
cancel-hits-all:
  about: Cancelling one job stops every job.
  file: jobs.ts
  replace: |-
    job.abort.abort(new Error('The job was cancelled.'));
  with: |-
    await this.stopAll();
list-says-completed:
  about: The list shows a failed job as completed.
  file: jobs.ts
  replace: |-
    outcome?.status ?? 'running'
  with: |-
    outcome ? 'completed' : 'running'
stop-between-rounds-ignored:
  about: The stop handed to the host is never called through, so background jobs go on.
  file: desk.ts
  replace: |-
    return { prompt, stop };
  with: |-
    return { prompt, stop: () => void jobs.stopAll };
round-limit-never-resets:
  about: The limit on jobs in a round counts the whole conversation.
  file: desk.ts
  replace: |-
    let started = 0;
  with: |-
    let started = jobs.list().split('job-').length - 1;
wait-ignores-reserve:
  about: Waiting for a job runs into the time that is kept for the answer.
  file: desk.ts
  replace: |-
    jobs.wait(id, working.signal)
  with: |-
    jobs.wait(id, round.signal)
lead-failure-kills-jobs:
  about: A failed model call of the dispatcher stops all healthy background jobs.
  file: desk.ts
  replace: |-
    } finally {
          userStop
  with: |-
    } catch (error) {
          stop();
          throw error;
        } finally {
          userStop
history-window-drops-news:
  about: The transcript is reset after the news is added, so background outcomes are lost.
  file: desk.ts
  replace: |-
    messages.push({ role: 'user', content: text });
  with: |-
    messages.splice(0, messages.length, { role: 'user', content: text });
