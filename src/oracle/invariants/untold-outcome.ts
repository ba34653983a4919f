import { formatTime } from '../../history/clock.ts';
import type { Facts } from '../../history/facts.ts';
import type { ModelCall } from '../../history/history.ts';
import { releasedMs, type Work } from '../../history/work.ts';
import { type Clause, firstOf, harmAt } from '../clause.ts';
import { leftBy } from '../evidence/background.ts';
import { isStopped, mayBeRetrying } from '../evidence/grounds.ts';
import { isOutcome } from '../evidence/results.ts';
import { ALLOWANCE_MS } from '../exemptions.ts';

/** A host that has told one round of another's child means to tell of them all. */
const announces = (facts: Facts): boolean =>
  facts.history.modelCalls.some(({ round, notices }) =>
    notices.some(({ call }) => (facts.history.calls[call ?? -1]?.round ?? Infinity) < (round ?? -1)),
  );

/** What a round was shown may have been dropped with it, if it got no answer. */
function wasRead(facts: Facts, work: Work, before: number): boolean {
  const told = facts.deliveriesAbout(work).filter(isOutcome);
  return facts.rounds
    .slice(0, before)
    .some(
      ({ round, modelCalls }) =>
        round?.outcome === 'answered' &&
        (modelCalls.some((turn) => holds(turn, work)) ||
          told.some(
            ({ result: { at } }) => at.step > round.began.step && at.step < (round.ended?.step ?? 0),
          )),
    );
}

const holds = ({ outcomes }: ModelCall, { call }: Work): boolean =>
  outcomes?.includes(call?.id ?? -1) === true;

/** A round begins with word of each child that has ended in the background since anybody asked. */
export const untoldOutcome: Clause = (facts, exempt) =>
  firstOf(facts.history.target.hasInbox ? [] : facts.legs, (work) => {
    const left = work.depth === 1 && leftBy(work);
    const last = work.modelCalls.at(-1);
    if (!left || !last || last.outcome === 'calls') return undefined;
    const endedMs = releasedMs(last);
    const next = facts.rounds
      .slice(left.id + 1)
      .find(
        ({ round, modelCalls: [first] }) =>
          round &&
          first &&
          round.began.ms > endedMs + ALLOWANCE_MS &&
          !holds(first, work) &&
          !mayBeRetrying(facts, work, round.began),
      );
    const first = next?.modelCalls[0];
    if (!first || first.shortened || wasRead(facts, work, first.round as number)) return undefined;
    const isDropped =
      isStopped(facts, work, first.began.ms) ||
      facts.cancelsOf(work.thread).some(({ issued }) => issued.step < first.began.step);
    if (isDropped || (!announces(facts) && exempt('unannounced'))) return undefined;
    const ended = `the child of ${work.name} had ended at ${formatTime(endedMs)}`;
    return harmAt(first.began.ms, work.call, `${next.name} began with no word that ${ended}`);
  });
