import { formatTime } from '../../../history/clock.ts';
import type { Write } from '../../../history/history.ts';
import type { Host } from '../../../history/verbatim.ts';
import { isOpenAt } from '../../../history/work.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf, threadIdOf } from './heard.ts';
import { FIRST_PAUSE_MS, patienceMs } from './retries.ts';

/** With this many tries of one record hanging, a timer makes no more. */
const MOST_HUNG_TRIES = 10;

/** `busyMs` has each instant at which something happened, or a wait ran out, so that somebody may have needed the store. */
function hastyTry(
  facts: Facts,
  host: Host,
  busyMs: Set<number>,
  earlier: Write[],
  own: Write,
): string | undefined {
  const { began, child } = own;
  const open = earlier.filter((write) => isOpenAt(write, began));
  const hung = open.length;
  const thread = threadIdOf(facts, child);
  const hasMissed = eventsOf(host, 'store:missed').some(
    ({ event, at }) => event.thread === thread && at.step < began.step,
  );
  const last = earlier.at(-1) as Write;
  const failedMs = Math.max(
    ...earlier.map(({ ok, ended }) =>
      ok === false && ended && ended.step < began.step ? ended.ms : -Infinity,
    ),
  );
  const overdueMs = began.ms - (facts.history.limits.storeTimeout ?? Infinity);
  if (!hasMissed && failedMs < last.began.ms && open.some((write) => write.began.ms >= overdueMs))
    return 'beside a try that was not overdue';
  if (busyMs.has(began.ms)) return undefined;
  if (failedMs >= last.began.ms) return began.ms < failedMs + FIRST_PAUSE_MS ? 'with no pause' : undefined;
  if (hung >= MOST_HUNG_TRIES) return `beside ${hung} tries that hung`;
  const dueMs = last.began.ms + patienceMs(facts) * 2 ** Math.max(0, hung - 2);
  return began.ms < dueMs ? `before ${formatTime(dueMs)}, when it was due` : undefined;
}

/** A store that is in trouble is not flooded: while nobody needs it, the pauses between tries double. */
export function hastyRetry(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  if (history.freezes.length + history.drains.length > 0 || !storage.hadTrouble) return undefined;
  for (const [life, writes] of groupBy(history.writes, ({ began }) => storage.lifeAt(began))) {
    const host = hostsOf(facts)[life];
    if (!host) continue;
    const moments = [
      ...host.events.map(({ at }) => at),
      ...history.stops,
      ...writes.map(({ ended }) => ended),
    ];
    // A child may wait for its turn's record and then for its outcome's, with no event between.
    const waitMs = history.limits.storeTimeout ?? 0;
    const busyMs = new Set(moments.flatMap((at) => (at ? [at.ms, at.ms + waitMs, at.ms + 2 * waitMs] : [])));
    for (const tries of groupBy(writes, ({ child, sequence }) => `${child} ${sequence}`).values()) {
      for (const [index, own] of tries.entries()) {
        const problem = index > 0 && hastyTry(facts, host, busyMs, tries.slice(0, index), own);
        const { ms } = own.began;
        if (problem) return fail(ms, undefined, `At ${formatTime(ms)} a write was tried again ${problem}.`);
      }
    }
  }
  return undefined;
}
