import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { isDraining } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** When a crash or a drain took the last request for this call away, unanswered. */
function leftOpenAt({ history, storage }: Facts, { asks, results }: Call): Moment | undefined {
  const ask = asks?.at(-1);
  if (!ask || ask.approved !== null) return undefined;
  if (!ask.aborted) return history.crashes[storage.lifeAt(ask.began)];
  const isWithdrawn = isDraining(history, ask.aborted) && results.at(-1)?.text.includes('still waiting');
  return isWithdrawn ? ask.aborted : undefined;
}

/** A request that a crash or a drain left open is put to the person again, before its agent's model is called. */
export function notAskedAgain(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  for (const call of history.calls) {
    const left = leftOpenAt(facts, call);
    if (!left) continue;
    const { thread } = facts.actorOf(call);
    const turns = facts.workOf(thread).flatMap(({ modelCalls }) => modelCalls);
    const next = turns.find(({ began }) => began.step > left.step)?.began;
    // A listener may stop the next host's round before it has come to ask.
    const isStopped =
      next &&
      history.listenerStops?.some(
        ({ at }) => at.step > left.step && at.step < next.step && at.ms === call.results.at(-1)?.at.ms,
      );
    if (next && !isStopped && !storage.lostWrites(thread, next))
      return fail(
        next.ms,
        call,
        `At ${formatTime(next.ms)} its agent went on, and nobody had been asked again to approve "${call.name}".`,
      );
  }
  return undefined;
}

/** A tool that has begun may have had its effect, so no later host offers to run it. */
export function askedAfterRun({ history }: Facts): Verdict | undefined {
  for (const call of history.calls) {
    const asked = call.asks?.at(-1)?.began;
    if (asked && asked.step > (call.runs[0]?.began.step ?? Infinity))
      return fail(
        asked.ms,
        call,
        `At ${formatTime(asked.ms)} the person was asked about "${call.name}", which had run.`,
      );
  }
  return undefined;
}

/** A no is final, unless a crash has lost it. */
export function askedAfterNo(facts: Facts): Verdict | undefined {
  for (const call of facts.history.calls) {
    const asked = call.asks?.find((_, index, asks) => asks[index - 1]?.approved === false)?.began;
    if (asked && !facts.storage.lostWrites(facts.actorOf(call).thread, asked))
      return fail(
        asked.ms,
        call,
        `At ${formatTime(asked.ms)} the person was asked again about "${call.name}", after a no.`,
      );
  }
  return undefined;
}
