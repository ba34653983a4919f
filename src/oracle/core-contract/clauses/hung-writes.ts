import { formatTime } from '../../../history/clock.ts';
import type { Moment, Write } from '../../../history/history.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf, threadIdOf } from './heard.ts';
import { MOST_TRIES } from './retries.ts';

/** A record that was overdue already when a wait began, and that was not sent again before the wait ran out. */
function leftHanging(log: readonly Write[], missed: Moment, waitMs: number): Write | undefined {
  // A failure ends waits early, and has its own pace of tries.
  if (log.some(({ ok, ended }) => ok === false && ended && ended.step <= missed.step)) return undefined;
  for (const tries of groupBy(log, ({ sequence }) => sequence).values()) {
    if (tries.length >= MOST_TRIES || tries.some(({ ended }) => ended && ended.step <= missed.step)) continue;
    const last = tries.findLast(({ began }) => began.ms < missed.ms);
    if (last && last.began.ms < missed.ms - 2 * waitMs) return last;
  }
  return undefined;
}

/** A write that has hung for `storeTimeout` is made again as soon as somebody needs the store. */
export function forgottenWrite(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  const { storeTimeout } = history.limits;
  if (!storeTimeout || history.writes.length === 0 || history.freezes.length > 0) return undefined;
  for (const { event, at } of hostsOf(facts).flatMap((host) => eventsOf(host, 'store:missed'))) {
    const log = history.writes.filter(
      ({ child, began }) =>
        threadIdOf(facts, child) === event.thread && storage.lifeAt(began) === storage.lifeAt(at),
    );
    const hung = leftHanging(log, at, storeTimeout);
    if (!hung) continue;
    const write = `a write that had hung since ${formatTime(hung.began.ms)}`;
    return fail(
      at.ms,
      undefined,
      `At ${formatTime(at.ms)} a wait ran out for ${write} and was never made again.`,
    );
  }
  return undefined;
}
