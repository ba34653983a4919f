import { formatTime } from '../../../history/clock.ts';
import type { Call } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** Tools that wait for a slot start in the order of their calls. One that waits for a person joins the queue later. */
export function jumpedQueue({ history: { modelCalls, calls, limits } }: Facts): Verdict | undefined {
  for (const turn of modelCalls) {
    if (turn.viaClient || turn.calls.length <= (limits.maxConcurrentTools ?? Infinity)) continue;
    let latestStep = 0;
    for (const id of turn.calls) {
      const call = calls[id] as Call;
      const began = call.asks ? undefined : call.runs[0]?.began;
      if (began && began.step < latestStep)
        return fail(
          began.ms,
          call,
          `At ${formatTime(began.ms)} "${call.name}" ran ahead of a call that came before it.`,
        );
      latestStep = began?.step ?? latestStep;
    }
  }
  return undefined;
}
