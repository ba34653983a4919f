import type { Facts } from '../../history/facts.ts';
import type { Round } from '../../history/history.ts';
import { operationsOf, releasedMs, type Work } from '../../history/work.ts';
import { GRACE_MS } from '../exemptions.ts';
import { isDetached } from './results.ts';

/** The round that answered and left this work, or that above it, to go on in the background. */
export function leftBy(work: Work): Round | undefined {
  const { parent, call } = work;
  if (!parent?.round) return parent && leftBy(parent);
  return parent.round.outcome === 'answered' && isDetached(work) && !call?.handoff ? parent.round : undefined;
}

/** Whether a later round is under way, which began with this work still going. A program that spared it then means to keep it. */
export function isSpared({ rounds }: Facts, work: Work, left: Round, ms: number): boolean {
  const workedMs = operationsOf(work).reduce((most, each) => Math.max(most, releasedMs(each)), 0);
  return (
    workedMs > (left.ended?.ms ?? 0) + GRACE_MS &&
    rounds
      .slice(left.id + 1)
      .some(
        ({ round, modelCalls: [first] }) =>
          first && first.began.ms < Math.min(ms, workedMs) && ms <= (round?.ended?.ms ?? Infinity),
      )
  );
}
