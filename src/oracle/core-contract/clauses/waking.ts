import { formatTime } from '../../../history/clock.ts';
import { goesOn, type History, type Moment } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { hasRun } from '../../../history/work.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import { dueAt, type Facts, type Work } from '../facts.ts';

/** After a restart, and until a round begins, a stop may find no conversation open. */
function isBetweenHosts({ crashes, drains, rounds }: History, { step }: Moment): boolean {
  const since = rounds.findLast(({ armed }) => armed && armed.step < step)?.armed?.step ?? 0;
  return crashes.concat(drains.map(({ began }) => began)).some((at) => at.step > since && at.step < step);
}

/** The host is told of an unread outcome only between rounds, and never of work from before a stop. */
export function groundlessWake(facts: Facts): Verdict | undefined {
  const { unreadSignals = [], stops, rounds } = facts.history;
  for (const at of unreadSignals) {
    const isBefore = (moment: Moment | null | undefined): boolean => (moment?.step ?? Infinity) <= at.step;
    const stop = stops.findLast((each) => isBefore(each) && !isBetweenHosts(facts.history, each));
    const mayWake = (work: Work): boolean => {
      const [closing] = work.call?.closings ?? [];
      const hasCrashed = facts.storage.lifeAt(at) > facts.storage.lifeAt(work.call?.issued ?? at);
      return hasCrashed || (isBefore(closing?.at) && closing?.status !== 'cancelled');
    };
    const isOwed = ({ call, depth, accepted }: Work): boolean =>
      depth === 1 &&
      accepted &&
      isBefore(call?.issued) &&
      // A crash may lose the record of the stop.
      ((call?.issued.step ?? 0) > (stop?.step ?? -1) ||
        facts.storage.lostWrites(null, at) ||
        facts.storage.lostWrites(call?.child ?? null, at));
    const isBusy = rounds.some(
      ({ armed, ended }) => armed && armed.ms < at.ms && (ended?.ms ?? Infinity) > at.ms,
    );
    if (!isBusy && facts.legs.some((work) => isOwed(work) && mayWake(work))) continue;
    const why = isBusy
      ? 'a round was running'
      : 'no child that was started since the last stop had ended by itself';
    return fail(
      at.ms,
      undefined,
      `At ${formatTime(at.ms)} the host was told to wake the top agent, although ${why}.`,
    );
  }
  return undefined;
}

const WAKES = 2;

/** From when a child's outcome may wake the top agent, and until when it surely does. */
function wakingSpan(facts: Facts, work: Work): { from: Moment; untilStep: number } | undefined {
  const { history, storage } = facts;
  const { call, thread, depth } = work;
  if (!call || depth > 1 || !hasRun(work)) return undefined;
  const [closing] = call.closings;
  const from = closing?.at ?? facts.crashOf(work);
  if (!from || closing?.status === 'cancelled') return undefined;
  if ([null, thread].some((each) => storage.lostWrites(each, history.ended))) return undefined;
  const turnOf = (notice: unknown) =>
    history.modelCalls.find(({ notices }) => notices.includes(notice as never));
  const reads = facts.deliveriesAbout(work).flatMap(({ call: by, result, late }) => {
    if (by.kind === 'send' || by.kind === 'cancel' || goesOn(result.claim)) return [];
    const turn = late ? turnOf(result) : undefined;
    return !turn || isCommitted(turn) ? result.at.step : [];
  });
  const stop = history.stops.find(({ step }) => step > call.issued.step);
  return { from, untilStep: Math.min(stop?.step ?? Infinity, ...reads) };
}

/** While no round runs, the host is told of an unread outcome, and once more if its round reads nothing. */
export function missedWake(facts: Facts): Verdict | undefined {
  const { rounds, unreadSignals = [], capped, crashes, writes } = facts.history;
  for (const work of capped ? [] : facts.legs) {
    const span = wakingSpan(facts, work);
    if (!span) continue;
    const { from, untilStep } = span;
    for (const [index, { armed, ended }] of rounds.entries()) {
      if (!armed || !ended) continue;
      const idle = ended.step > from.step ? ended : from;
      const next = rounds[index + 1]?.began ?? { ms: Infinity, step: Infinity };
      // A new host first reads and mends the conversation, which takes as long as its store does.
      const isOpening = writes.length > 0 && isBetweenHosts(facts.history, { ...idle, step: idle.step + 1 });
      const dueMs = isOpening ? Number.MAX_VALUE : idle.ms + 1;
      if (next.ms <= dueMs || untilStep < next.step || (untilStep < Infinity && next.step === Infinity))
        continue;
      if (
        !facts.isSteady(idle, dueAt(dueMs)) ||
        crashes.some(({ step, ms }) => step > idle.step && ms <= dueMs)
      )
        continue;
      const told = unreadSignals.filter(({ step, ms }) => step >= from.step && ms <= dueMs);
      if (told.length >= WAKES || (told.at(-1)?.ms ?? -1) >= idle.ms) continue;
      const what = `the outcome of ${work.name} was unread and no round ran, and the host was not told`;
      return fail(idle.ms, work.call, `At ${formatTime(idle.ms)} ${what}.`);
    }
  }
  return undefined;
}

/** One host is told at most twice after each piece of news, or a model that is down would be called without end. */
export function endlessWakes({ history, legs, storage }: Facts): Verdict | undefined {
  // Each outcome arrives and is read, and after the last reading nothing is left to tell of.
  const mostNews = Math.max(0, 2 * legs.filter(({ depth }) => depth === 1).length - 1);
  for (const signals of groupBy(history.unreadSignals ?? [], (at) => storage.hostAt(at)).values()) {
    const ms = signals[WAKES * mostNews]?.ms;
    if (ms !== undefined)
      return fail(ms, undefined, `At ${formatTime(ms)} the host was told yet again to wake the top agent.`);
  }
  return undefined;
}
