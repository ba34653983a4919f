import { formatTime } from '../../../history/clock.ts';
import type { Moment } from '../../../history/history.ts';
import { dueAfterMs, type Span } from '../../evidence/delays.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import { eventsOf, hostsOf } from './heard.ts';

/** From when a drain paused a leg until the next host opened its conversation. */
interface Pause {
  began: Moment;
  ended: Moment;
}

function pausesOf(facts: Facts, work: Work): Pause[] {
  if (!facts.drainOf(work)) return [];
  const hosts = hostsOf(facts);
  return hosts.flatMap((host, index) => {
    const began = eventsOf(host, 'delegate:paused').find(({ leg }) => leg === work.call?.id)?.at;
    const drain = began && facts.history.drains.findLast((each) => each.began.step <= began.step);
    // A drain that fails, or that a crash ends, may have lost the record of the pause.
    const drained = !facts.history.crashes.some(({ step }) => step === drain?.ended?.step) && drain?.ended;
    const ms = hosts.slice(index + 1).find(({ openedMs }) => openedMs !== undefined)?.openedMs;
    return began && drained && ms !== undefined ? { began, ended: { ms, step: drained.step } } : [];
  });
}

/** The spans in which a leg's `timeout` stood still for a drain. */
export const pausedSpans = (facts: Facts, work: Work): Span[] =>
  pausesOf(facts, work).map(({ began, ended }) => ({ fromMs: began.ms, toMs: ended.ms }));

/** A leg that is carried on has only what was left of its `timeout`, or a millisecond if nothing was. */
export function renewedTimeout(facts: Facts): Verdict | undefined {
  const { limits, drains, crashes, freezes, ended } = facts.history;
  if (drains.length === 0 || crashes.length + freezes.length > 0 || limits.maxConcurrentModelCalls)
    return undefined;
  for (const work of facts.legs) {
    const { call, name } = work;
    const spans = pausedSpans(facts, work);
    if (!call || !limits.timeout || spans.length === 0) continue;
    const dueMs = dueAfterMs(spans, call.issued.ms, limits.timeout + spans.length);
    if ((call.closings[0]?.at ?? ended).ms > dueMs)
      return fail(dueMs, call, `At ${formatTime(dueMs)} the child of ${name} had outlived its timeout.`);
  }
  return undefined;
}

/** When a leg that had been passed on was launched again, unless its wait was ended in another way. */
function waitEnd(facts: Facts, { call }: Work, since: Moment): Moment {
  const { drains, ended } = facts.history;
  const ends = [
    call?.launch?.began,
    facts.storage.recordOf('outcome', call?.id ?? -1)?.began ?? call?.closings[0]?.at,
    ...drains.map(({ began }) => began),
  ];
  return ends.reduce<Moment>(
    (first, at) => (at && at.step > since.step && at.step < first.step ? at : first),
    {
      ms: ended.ms,
      step: Infinity,
    },
  );
}

/** The last host to get a paused leg launches it as soon as its children have ended and its records are stored. */
export function strandedLeg(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  for (const work of history.drains.length > 0 && history.freezes.length === 0 ? facts.legs : []) {
    const since = pausesOf(facts, work).at(-1)?.ended;
    if (!since || history.crashes.some(({ step }) => step >= since.step)) continue;
    if ((work.call?.closings[0]?.at.step ?? Infinity) < since.step) continue;
    const until = waitEnd(facts, work, since);
    const readyMs = Math.max(
      since.ms,
      storage.caughtUp(work.thread, until)?.ms ?? 0,
      ...facts.legsUnder(work).map(({ call }) => call?.closings[0]?.at.ms ?? Infinity),
    );
    if (readyMs < until.ms)
      return fail(
        readyMs,
        work.call,
        `At ${formatTime(readyMs)} the paused child of ${work.name} had nothing to wait for, and was not carried on.`,
      );
  }
  return undefined;
}
