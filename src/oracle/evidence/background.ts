import type { Facts } from '../../history/facts.ts';
import type { Round } from '../../history/history.ts';
import type { Work } from '../../history/work.ts';
import { GRACE_MS } from '../exemptions.ts';
import { isDetached } from './results.ts';

/** The round that answered and left this work, or that above it, to go on in the background. */
export function leftBy(work: Work): Round | undefined {
  const { parent, call } = work;
  if (!parent?.round) return parent && leftBy(parent);
  return parent.round.outcome === 'answered' && isDetached(work) && !call?.handoff ? parent.round : undefined;
}

/**
 * A program may end what a round has left behind at any time until the next round is under way. What it has
 * spared until then, it means to keep.
 */
export function isSpared({ rounds }: Facts, work: Work, ms: number): boolean {
  const left = leftBy(work);
  if (!left?.ended || ms <= left.ended.ms + GRACE_MS) return false;
  return rounds
    .slice(left.id + 1)
    .some(
      ({ round, modelCalls: [first] }) =>
        first && first.began.ms < ms && ms <= (round?.ended?.ms ?? Infinity),
    );
}
