import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';

/** Whether a record was still on its way at this moment, to a store that had given no cause to go on without it. */
function isOnItsWay(
  { storage }: Facts,
  { thread }: Work,
  kind: 'turn' | 'outcome',
  id: number,
  at: Moment,
): boolean {
  const record = storage.recordOf(kind, id);
  // After trouble a record is held back, and has not begun.
  if (!record || record.began.step > at.step || storage.lifeAt(record.began) < storage.lifeAt(at))
    return false;
  return record.confirmed.step > at.step && !storage.wasLetDown(thread, record.began, at);
}

/** With at most one call unrecorded, a crash cannot give a tree back what it has spent. */
export function hastyTurn(facts: Facts): Verdict | undefined {
  for (const work of facts.history.writes.length > 0 ? facts.legs : []) {
    const hasty = work.modelCalls.find(({ began }, index) => {
      const before = work.modelCalls[index - 1];
      return before?.outcome === 'calls' && isOnItsWay(facts, work, 'turn', before.calls[0] ?? -1, began);
    })?.began;
    if (hasty)
      return fail(
        hasty.ms,
        work.call,
        `At ${formatTime(hasty.ms)} the child of ${work.name} called its model, and its last turn was not yet stored.`,
      );
  }
  return undefined;
}

/** A stop, or a bound on the wait for it, has an outcome reported whether or not it is stored. */
function wasHurried(facts: Facts, work: Work, { ms }: Moment): boolean {
  const hasGivenUp = (call: Call): boolean => {
    const caller = facts.waiterOf(call);
    const maxWaitMs = caller.round ? call.issued.ms + (facts.history.limits.maxWait ?? Infinity) : Infinity;
    const endsMs = caller.causes.map(({ at }) => at.ms);
    return Math.min(maxWaitMs, facts.reserveMs(caller), ...endsMs) <= ms;
  };
  return (
    work.causes.some(({ natural, at }) => !natural && at.ms <= ms) ||
    facts.deliveriesAbout(work).some(({ call, result }) => result.at.ms === ms && hasGivenUp(call))
  );
}

/** A leg that ends by itself is reported once its outcome is stored, so that it can be resumed at once. */
export function hastyOutcome(facts: Facts): Verdict | undefined {
  for (const work of facts.history.writes.length > 0 ? facts.legs : []) {
    const { call, end, name } = work;
    const at = call?.closings[0]?.at;
    if (!at || !end?.natural || !facts.isSteady(end.at, at)) continue;
    if (isOnItsWay(facts, work, 'outcome', call.id, at) && !wasHurried(facts, work, at))
      return fail(
        at.ms,
        call,
        `At ${formatTime(at.ms)} the outcome of ${name} was reported, and was not yet stored.`,
      );
  }
  return undefined;
}
