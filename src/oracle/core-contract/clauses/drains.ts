import { formatTime } from '../../../history/clock.ts';
import type { History, Moment } from '../../../history/history.ts';
import { isOpenAt, isRemote, releasedMs } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A drain is under way, and has used up the time that it gives to tools. */
export const isPastDrain = ({ drains, limits }: History, at: Moment): boolean =>
  drains.some((drain) => isOpenAt(drain, at) && drain.began.ms + (limits.toolTimeout ?? Infinity) <= at.ms);

/** A crash or damage lost the record that a paused leg had ended. The next host carries it on, and a history has room for one end. */
export function mayLiveTwice(facts: Facts): boolean {
  const { history, storage } = facts;
  return (
    history.drains.length > 0 &&
    facts.legs.some((work) => {
      const [closing] = work.call?.closings ?? [];
      const crash = closing && history.crashes[storage.lifeAt(closing.at)];
      const isLost =
        (crash && storage.lostWrites(work.thread, crash)) ||
        (closing && storage.vanishedAfter(work.thread, closing.at));
      return isLost && facts.drainOf(work);
    })
  );
}

/** A child that a drain found waiting for its own children goes on only once they have all ended. */
export function wentOnEarly(facts: Facts): Verdict | undefined {
  const { drains, crashes } = facts.history;
  for (const { began } of crashes.length === 0 ? drains : []) {
    for (const { call, leg, parent, name } of facts.legs) {
      if (!call || !leg || !parent?.call || leg.started.step > began.step) continue;
      if ((call.results[0]?.at.step ?? Infinity) < began.step) continue;
      const next = parent.modelCalls.find((turn) => turn.began.step > began.step)?.began;
      if (next && next.step < (call.closings[0]?.at.step ?? Infinity))
        return fail(
          next.ms,
          call,
          `At ${formatTime(next.ms)} the child of ${parent.name} went on, while ${name} had not ended.`,
        );
    }
  }
  return undefined;
}

/** A host that is shutting down starts no child, and aborts the model calls that the next host will make again. */
export function leftByDrain({ history: { drains, calls, modelCalls } }: Facts): Verdict | undefined {
  for (const { began, launched } of drains) {
    const call = calls[launched ?? -1];
    const drain = `The drain of ${formatTime(began.ms)}`;
    if (call) return fail(began.ms, call, `${drain} let "${call.name}" launch its child.`);
    const left = modelCalls.find(
      (turn) => isOpenAt(turn, began) && !turn.aborted && turn.outcome === 'crashed',
    );
    if (left) return fail(began.ms, calls[left.leg ?? -1], `${drain} did not abort a model call.`);
  }
  return undefined;
}

/** A drain waits for tools and for the store, and never for a model or a person. */
export function slowDrain(facts: Facts): Verdict | undefined {
  const { drains, modelCalls, calls } = facts.history;
  for (const drain of drains) {
    const { began } = drain;
    // A remote runner cannot pause, so it is given as long as a tool.
    const turns = modelCalls.filter((turn) => !isRemote(facts.history, turn));
    const held = [...turns, ...calls.flatMap(({ asks = [] }) => asks)].find(
      (wait) =>
        (isOpenAt(wait, began) || isOpenAt(drain, wait.began)) &&
        releasedMs(wait) > Math.max(began.ms, wait.began.ms),
    );
    if (held)
      return fail(
        began.ms,
        undefined,
        `The drain of ${formatTime(began.ms)} waited for ${'turn' in held ? 'a model' : 'a person'}.`,
      );
  }
  return undefined;
}

/** A drain is over as soon as the last tool, model call or write that was under way in it is. */
export function idleDrain({ history, storage }: Facts): Verdict | undefined {
  const { drains, calls, modelCalls, writes, freezes, neighbours = [], reads = [] } = history;
  if (drains.length === 0 || storage.hadTrouble || calls.some(({ lingers }) => lingers)) return undefined;
  const waits = [
    ...calls.flatMap(({ runs }) => runs),
    ...modelCalls,
    ...writes,
    ...reads,
    ...freezes,
    ...neighbours,
  ];
  for (const { began, ended } of drains) {
    if (!ended || ended.ms === began.ms) continue;
    if (!waits.some((wait) => wait.began.step < ended.step && (wait.ended?.ms ?? Infinity) >= ended.ms))
      return fail(
        ended.ms,
        undefined,
        `The drain of ${formatTime(began.ms)} went on with nothing to wait for.`,
      );
  }
  return undefined;
}

/** A drain gives up its last records only if the store has let it down, or another host has taken over. */
export function hastyDrain({ history, storage }: Facts): Verdict | undefined {
  for (const { began, ended, failed } of history.drains) {
    if (!failed || !ended || history.freezes.length > 0) continue;
    const lastMoment = { ms: ended.ms, step: ended.step - 1 };
    if (![...storage.threads].some((thread) => storage.wasLetDown(thread, began, lastMoment)))
      return fail(ended.ms, undefined, `At ${formatTime(ended.ms)} a drain failed, on a store that worked.`);
  }
  return undefined;
}
