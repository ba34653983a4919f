import { formatTime } from '../../../history/clock.ts';
import { isCommitted } from '../../../history/summary.ts';
import { isRemote } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/**
 * Once a tree's tokens are spent, no call starts. One that follows from a reply of that moment or later was not
 * in flight, even if it began in the same millisecond.
 */
export function callPastTokens(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  for (const { call, tree, modelCalls, name } of history.limits.maxTreeTokens ? facts.legs : []) {
    const spent = facts.tokensSpentAt(tree);
    if (!spent) continue;
    const late = modelCalls.find((turn, index) => {
      const before = modelCalls[index - 1] ?? history.modelCalls[call?.turn ?? -1];
      // A later host knows only of the tokens that were stored.
      if (!before || !isCommitted(before) || isRemote(history, turn) || storage.hostAt(turn.began) > 0)
        return false;
      return (before.ended?.step ?? 0) >= spent.step;
    });
    const ms = late?.began.ms;
    if (ms !== undefined)
      return fail(
        ms,
        call,
        `At ${formatTime(ms)} the child of ${name} called its model, with its tree's tokens spent.`,
      );
  }
  return undefined;
}
