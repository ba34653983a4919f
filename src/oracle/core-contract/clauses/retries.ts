import { formatTime } from '../../../history/clock.ts';
import type { Write } from '../../../history/history.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A short failure costs about as long as it lasts, and at least this. */
export const FIRST_PAUSE_MS = 50;
export const LONGEST_PAUSE_MS = 5_000;
/** The world records no more tries of a record on a store that never comes back. */
export const MOST_TRIES = 10;

/** How long a try that hangs is first left alone. */
export const patienceMs = ({ history }: Facts): number =>
  Math.min(history.limits.storeTimeout ?? Infinity, LONGEST_PAUSE_MS);

/** A record is written again only if a try has failed or is overdue, and never once it is confirmed. */
function needlessTry({ history, storage }: Facts, tries: readonly Write[]): Write | undefined {
  const [first] = tries as [Write];
  const confirmedAt = Math.min(...tries.map(({ ok, ended }) => (ok && ended ? ended.step : Infinity)));
  return (
    tries
      .slice(1)
      // The next host uses a number again if damage has taken its record away.
      .filter(
        ({ began, child }) =>
          !storage.wasDamaged(child, began) || storage.hostAt(began) === storage.hostAt(first.began),
      )
      .find(
        ({ began, child }) =>
          began.step > confirmedAt ||
          (history.freezes.length === 0 && !storage.wasLetDown(child, first.began, began)),
      )
  );
}

/** The oldest record that has failed is tried again within five seconds, while its host lives. */
function droppedTry({ history, storage }: Facts, log: readonly Write[]): Write | undefined {
  const { freezes, drains, crashes, ended: last } = history;
  if (freezes.length + drains.length > 0) return undefined;
  const lastSeen = [...groupBy(log, ({ sequence }) => sequence).values()].flatMap(
    (tries) => tries[MOST_TRIES - 1] ?? [],
  );
  return log.find(({ ok, ended, began, sequence }, index) => {
    if (ok !== false || !ended) return false;
    const dueMs = ended.ms + LONGEST_PAUSE_MS;
    if (dueMs >= (crashes[storage.lifeAt(began)] ?? last).ms) return false;
    const isBusy = (other: Write, place: number): boolean =>
      place !== index && other.began.ms <= dueMs && (other.ended?.step ?? Infinity) > ended.step;
    const isStored = log.some((other) => other.ok && other.sequence === sequence && other.began.ms <= dueMs);
    const isUnseen = lastSeen.some((last) => last.sequence <= sequence && last.began.ms <= dueMs);
    return !isStored && !isUnseen && !log.some(isBusy);
  });
}

/** The store gets no write that it does not need, and no record is given up. */
export function badRetry(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  for (const log of groupBy(
    history.writes,
    ({ child, began }) => `${child} ${storage.lifeAt(began)}`,
  ).values()) {
    for (const tries of groupBy(log, ({ sequence }) => sequence).values()) {
      const ms = tries.length > 1 ? needlessTry(facts, tries)?.began.ms : undefined;
      if (ms !== undefined)
        return fail(ms, undefined, `At ${formatTime(ms)} a record was written again for no reason.`);
    }
    const ms = droppedTry(facts, log)?.ended?.ms;
    if (ms !== undefined)
      return fail(ms, undefined, `At ${formatTime(ms)} a write failed, and was not tried again in time.`);
  }
  return undefined;
}
