import { formatTime } from '../../../history/clock.ts';
import { isCommitted } from '../../../history/summary.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A provider gets back what it attached to a turn, such as signed reasoning. Only a full context may drop it. */
export function lostNative({ history, allWork, storage }: Facts): Verdict | undefined {
  const { verbatim, contextWindow } = history;
  for (const { modelCalls } of verbatim && !contextWindow ? allWork : []) {
    for (const [index, turn] of modelCalls.entries()) {
      const next = modelCalls[index + 1];
      if (verbatim?.exchanges[turn.id]?.echoed === 'unwanted')
        return fail(
          turn.began.ms,
          undefined,
          `A turn of ${turn.agent} came back with a call that was dropped from it.`,
        );
      if (!next || !verbatim?.exchanges[turn.id]?.isSigned || !isCommitted(turn)) continue;
      if (storage.lifeAt(next.began) > storage.lifeAt(turn.began)) continue;
      const { ms } = next.began;
      if (verbatim.exchanges[next.id]?.echoed !== turn.id)
        return fail(
          ms,
          undefined,
          `At ${formatTime(ms)} a turn of ${turn.agent} came back without its native part.`,
        );
    }
  }
  return undefined;
}
