import { formatTime } from '../../../history/clock.ts';
import { hasRun } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** The task of a leg that ended before its start is never shown, unless a crash has lost the record of that end. */
export function ghostTask(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  for (const work of facts.legs) {
    const { call, thread, name } = work;
    const closed = call?.closings[0]?.at;
    if (!call || !closed || hasRun(work) || facts.drainOf(work)) continue;
    const next = facts
      .workOf(thread)
      .find(({ modelCalls: [first] }) => first && first.began.step > closed.step)?.modelCalls[0];
    if (!next || storage.lostWrites(thread, next.began)) continue;
    const { ms } = next.began;
    if (history.verbatim?.exchanges[next.id]?.fresh.some((text) => text.includes(`[hb:t${call.id}]`)))
      return fail(
        ms,
        call,
        `At ${formatTime(ms)} a child was shown the task of ${name}, which had never started.`,
      );
  }
  return undefined;
}

/** A child is given its task word for word, and then the context that came with it. */
export function falseTask({ history, legs }: Facts): Verdict | undefined {
  const { modelCalls, verbatim, contextWindow } = history;
  for (const { call, modelCalls: turns } of verbatim && !contextWindow ? legs : []) {
    const [first] = turns;
    const asking = modelCalls[call?.turn ?? -1];
    if (!call || !first || !asking) continue;
    const { task, context } = Object(
      verbatim?.exchanges[asking.id]?.calls[asking.calls.indexOf(call.id)]?.input,
    );
    const given = verbatim?.exchanges[first.id]?.fresh.find((text) => text.includes(task));
    // A wire format may join the messages of a user.
    if (given === undefined || first.viaClient) continue;
    if (context ? given.startsWith(`${task}\n`) && given.endsWith(`\n${context}`) : given === task) continue;
    const { ms } = first.began;
    return fail(ms, call, `At ${formatTime(ms)} the child of "${call.name}" was given another task.`);
  }
  return undefined;
}
