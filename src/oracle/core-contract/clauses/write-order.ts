import { formatTime } from '../../../history/clock.ts';
import type { Write } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Heard } from '../../../history/verbatim.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { threadIdOf } from './heard.ts';
import { FIRST_PAUSE_MS, LONGEST_PAUSE_MS, patienceMs } from './retries.ts';

/** The world records at least this many tries of one record. */
const SEEN_TRIES = 2;

/** With no `storeTimeout`, the store counts as down once its oldest record has failed so often. */
const HOPELESS_FAILURES = 8;

interface Problem {
  ms: number;
  what: string;
}

const storedStep = (tries: readonly Write[]): number =>
  Math.min(...tries.map(({ ok, ended }) => (ok && ended ? ended.step : Infinity)));

/** After a failure of the oldest record, no later one is sent until that has landed. */
function overtaken(log: readonly Write[], tries: readonly Write[], oldestStep: number): Problem | undefined {
  const failure = tries.find(({ ok, ended }) => ok === false && (ended?.step ?? 0) > oldestStep);
  if (!failure) return undefined;
  const [from, to] = [failure.ended?.step ?? Infinity, storedStep(tries)];
  const early = log.find(
    ({ sequence, began }) => sequence > failure.sequence && began.step > from && began.step < to,
  );
  return early && { ms: early.began.ms, what: 'a record was sent while an earlier one was failing' };
}

/** The first failure is followed by a try at once, and a write that hangs by one when it is overdue. */
function lateTry(
  { history }: Facts,
  [first, second]: readonly Write[],
  oldestStep: number,
  overMs: number,
): Problem | undefined {
  if (!first || first.began.step < oldestStep || first.ok !== false || !first.ended) return undefined;
  const dueMs = first.ended.ms + FIRST_PAUSE_MS;
  const isLate =
    dueMs < overMs && (second?.began.ms ?? Infinity) > dueMs && history.limits.storeTimeout !== undefined;
  return isLate ? { ms: dueMs, what: 'a write that had failed once was not tried again' } : undefined;
}

/** Once the host has been told of a miss, a write that hangs is made again, with pauses that no more than double. */
function forgottenHang(
  facts: Facts,
  tries: readonly Write[],
  missedMs: number,
  overMs: number,
): Problem | undefined {
  const seen = facts.history.verbatim ? tries : [];
  for (const [index, { began }] of seen.slice(0, 8).entries()) {
    // After a failure, the pause is that of a failure.
    const pauseMs = tries.some(({ ok }) => ok === false) ? LONGEST_PAUSE_MS : patienceMs(facts);
    const dueMs = Math.max(began.ms, missedMs) + pauseMs * 2 ** index;
    const next = tries[index + 1]?.began.ms ?? Infinity;
    if (!tries[index + 1] && index + 1 >= SEEN_TRIES && tries.every(({ ok }) => !ok)) return undefined;
    if (next > dueMs && dueMs < overMs && !tries.some(({ ok, ended }) => ok && ended && ended.ms <= dueMs))
      return { ms: dueMs, what: 'a write that hung was not tried again' };
  }
  return undefined;
}

/** A store that keeps failing is not waited for without end. */
function endlessWait(
  tries: readonly Write[],
  oldestStep: number,
  misses: readonly Heard[],
): Problem | undefined {
  const failures = tries.filter(({ ok, ended }) => ok === false && (ended?.step ?? 0) > oldestStep);
  const last = failures[HOPELESS_FAILURES - 1]?.ended;
  if (!last || last.step > storedStep(tries) || misses.some(({ at }) => at.ms <= last.ms)) return undefined;
  return { ms: last.ms, what: 'a store that kept failing was still waited for' };
}

/** When a write that had been given up on lands, the store is back, so the later ones that still hang are made again. */
function leftBehind(log: readonly Write[], tries: readonly Write[]): Problem | undefined {
  const landed = tries.find(({ ended }) => ended?.step === storedStep(tries));
  if (!landed?.ended) return undefined;
  const { ms, step } = landed.ended;
  const later = log.filter(({ sequence }) => sequence > landed.sequence);
  const isLeft = (own: readonly Write[]): boolean =>
    own.some(({ began }) => began.step < step) &&
    !own.some(({ began, ended, ok }) => began.ms === ms || (ok && (ended?.ms ?? Infinity) <= ms));
  return [...groupBy(later, ({ sequence }) => sequence).values()].some(isLeft)
    ? { ms, what: 'the store was back, and a write that hung was not tried again' }
    : undefined;
}

/** A new turn needs the store, so it does not wait for the next try to learn that the store is back. */
function idleAtTurn(facts: Facts, log: readonly Write[], misses: readonly Heard[] = []): Problem | undefined {
  const { child, began } = log[0] as Write;
  const { storage } = facts;
  // The world records only so many tries on a store that never comes back.
  if (storage.caughtUp(child, { ...began, step: (log.at(-1) as Write).began.step + 1 })?.step === Infinity)
    return undefined;
  for (const turn of facts.workOf(child).flatMap(({ modelCalls }) => modelCalls)) {
    const { ended } = turn;
    if (!ended || !isCommitted(turn) || turn.viaClient || storage.lifeAt(ended) !== storage.lifeAt(began))
      continue;
    const isTried = log.some(
      (write) => write.began.ms <= ended.ms && (write.ended?.step ?? Infinity) > ended.step,
    );
    if (!isTried) return { ms: ended.ms, what: 'a turn ended, and no write was under way' };
    const isOverdue = misses.some(
      ({ at }) => at.ms < ended.ms && (storage.caughtUp(child, at)?.ms ?? 0) > ended.ms,
    );
    if (isOverdue && !log.some((write) => write.began.ms === ended.ms))
      return { ms: ended.ms, what: 'a turn ended, and a write that was overdue was not tried again' };
  }
  return undefined;
}

function problemIn(facts: Facts, log: readonly Write[]): Problem | undefined {
  const { history, storage } = facts;
  const { child, began } = log[0] as Write;
  const life = storage.lifeAt(began);
  const overMs = history.crashes[life]?.ms ?? (history.capped ? history.ended.ms : Infinity);
  const thread = threadIdOf(facts, child);
  const misses = history.verbatim?.hosts[life]?.events.filter(
    ({ event }) => event.type === 'store:missed' && event.thread === thread,
  );
  /** From this step on, every earlier record is stored. */
  let oldestStep = 0;
  for (const tries of groupBy(log, ({ sequence }) => sequence).values()) {
    const stored = storedStep(tries);
    const miss = misses?.find(
      ({ at }) => at.step > Math.max(oldestStep, tries[0]?.began.step ?? 0) - 1 && at.step < stored,
    );
    const problem =
      overtaken(log, tries, oldestStep) ??
      lateTry(facts, tries, oldestStep, overMs) ??
      (history.limits.storeTimeout === null && misses ? endlessWait(tries, oldestStep, misses) : undefined) ??
      (miss && (forgottenHang(facts, tries, miss.at.ms, overMs) ?? leftBehind(log, tries)));
    if (problem) return problem;
    oldestStep = Math.max(oldestStep, stored);
  }
  return idleAtTurn(facts, log, misses);
}

/** A store that is in trouble is tried soon, and again and again, with the oldest record first. */
export function badWriteOrder(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  if (history.freezes.length + history.drains.length > 0 || !storage.hadTrouble) return undefined;
  for (const log of groupBy(
    history.writes,
    ({ child, began }) => `${child} ${storage.lifeAt(began)}`,
  ).values()) {
    const problem = problemIn(facts, log);
    if (problem) return fail(problem.ms, undefined, `At ${formatTime(problem.ms)} ${problem.what}.`);
  }
  return undefined;
}
