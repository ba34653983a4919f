import { formatTime } from '../../../history/clock.ts';
import { isOpenAt } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { hostsOf } from './heard.ts';

/** How long closing waits for a tool that it has aborted. */
const GRACE_MS = 5_000;

/** A drain gives an aborted tool time to end, and keeps its claim meanwhile, so that no child is resumed beside it. */
export function leftToolBehind(facts: Facts): Verdict | undefined {
  const { drains, calls, freezes } = facts.history;
  for (const drain of freezes.length > 0 ? [] : drains) {
    const { began, ended } = drain;
    if (!ended || facts.storage.lifeAt(ended) !== facts.storage.lifeAt(began)) continue;
    const host = hostsOf(facts).find(({ events }) =>
      events.some(
        ({ event, at }) =>
          event.type === 'conversation:closed' && isOpenAt(drain, { ...at, step: at.step + 0.5 }),
      ),
    );
    const call = host && calls.find(({ runs }) => runs.some((run) => isOpenAt(run, ended)));
    const abortedMs = call?.runs.at(-1)?.aborted?.ms;
    if (!host || abortedMs === undefined) continue;
    const isHeld = (host.released?.step ?? Infinity) >= ended.step;
    if (!isHeld || ended.ms < Math.max(abortedMs, began.ms) + GRACE_MS)
      return fail(
        ended.ms,
        call,
        `At ${formatTime(ended.ms)} a drain did not wait for "${call?.name}" to stop.`,
      );
    // Its host is shut down at the end of the drain, and the tool with it.
    if ((host.released?.ms ?? 0) > ended.ms)
      return fail(ended.ms, call, `The conversation was still claimed after "${call?.name}" had stopped.`);
  }
  return undefined;
}

/** Each host gives up its claim, and tells its listener of a takeover just when the store has told it of one. */
export function keptClaim(facts: Facts): Verdict | undefined {
  const { capped, ended, runaway } = facts.history;
  if (capped || runaway) return undefined;
  for (const [index, { claimed, released, fenced, lastEvents }] of hostsOf(facts).entries()) {
    const losses = lastEvents.filter((type) => type === 'conversation:lost').length;
    const problem =
      (claimed && !released && 'never released the conversation') ||
      (losses !== Number(fenced) && `told ${losses} times that it had lost the conversation`);
    if (problem) return fail(ended.ms, undefined, `Host ${index + 1} ${problem}.`);
  }
  return undefined;
}
