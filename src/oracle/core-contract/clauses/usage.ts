import type { ClaimedUsage, ModelCall, Moment } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { isBilled } from '../../evidence/spend.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';

/** Whether a claim lies between what the first turns were billed before an instant, and the others by its end. */
function isTrue(
  claimed: ClaimedUsage['usage'],
  least: readonly ModelCall[],
  most: readonly ModelCall[],
  sinceMs: number,
  at: Moment,
): boolean {
  const billed = (
    turns: readonly ModelCall[],
    kind: 'inputTokens' | 'outputTokens',
    untilMs: number,
  ): number => {
    let sum = 0;
    for (const turn of turns)
      if (isBilled(turn) && (turn.ended?.ms ?? Infinity) <= untilMs) sum += turn[kind] ?? 0;
    return sum;
  };
  return (['inputTokens', 'outputTokens'] as const).every((kind) => {
    const tokens = claimed?.[kind] ?? 0;
    return tokens >= billed(least, kind, sinceMs) && tokens <= billed(most, kind, at.ms);
  });
}

const turnsOf = (legs: readonly Work[]): ModelCall[] => legs.flatMap(({ modelCalls }) => modelCalls);

/** A crash loses the count of the replies that were not kept as turns, or whose records it lost. */
const countedTurns = ({ storage }: Facts, legs: readonly Work[], at: Moment): ModelCall[] =>
  legs.flatMap(({ modelCalls, thread }) =>
    modelCalls.filter(
      (turn) =>
        storage.lifeAt(turn.began) === storage.lifeAt(at) ||
        (isCommitted(turn) && !storage.lostWrites(thread, at)),
    ),
  );

/** The tokens that a leg, its tree and a round are said to have used are those that the provider reported. */
export function falseUsage(facts: Facts): Verdict | undefined {
  for (const work of facts.allWork) {
    const { call, round, name, end, causes, modelCalls } = work;
    const claimed = call ? call.closings[0] : round?.report;
    const at = call ? call.closings[0]?.at : round?.ended;
    if (!claimed || !at || modelCalls.length === 0) continue;
    // A reply may come at the very instant of an end that it did not cause.
    const overMs = causes.reduce((ms, cause) => Math.min(ms, cause.at.ms), at.ms);
    const ownMs = end?.natural && end.at.ms === overMs ? overMs : overMs - 1;
    const tree = call ? facts.legsInTree(work.tree) : [];
    const isRight = call
      ? isTrue(claimed.usage, countedTurns(facts, [work], at), modelCalls, ownMs, at) &&
        isTrue(call.closings[0]?.treeUsage, countedTurns(facts, tree, at), turnsOf(tree), overMs - 1, at)
      : isTrue(
          claimed.usage,
          turnsOf([work, ...facts.legsUnder(work)]),
          facts.history.modelCalls,
          overMs - 1,
          at,
        );
    if (!isRight) return fail(at.ms, call, `The usage of ${name} was not what the provider had reported.`);
  }
  return undefined;
}
