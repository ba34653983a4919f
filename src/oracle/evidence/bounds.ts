import type { Facts } from '../../history/facts.ts';
import type { History, ModelCall, Moment, Operation } from '../../history/history.ts';
import { isRemote, operationsOf, releasedMs, type Work } from '../../history/work.ts';

/** What a round keeps for its answer, where the target has a cap and does not say. */
const USUAL_RESERVE_MS = 300_000;

/** When the target stopped waiting for an operation. In a run that was ended early, that is not known. */
export const heldUntilMs = ({ capped, ended }: History, operation: Operation): number =>
  Math.min(releasedMs(operation), capped ? ended.ms : Infinity);

/** When an agent last had something at work. What was cancelled before it began, and gave way, did no work. */
export function workedUntilMs(history: History, work: Work): number {
  let untilMs = 0;
  for (const operation of operationsOf(work)) {
    const { began, aborted, ended } = operation;
    const gaveWay = aborted?.step === began.step + 1 && ended?.step === began.step + 2;
    if (!gaveWay || ended.ms > began.ms) untilMs = Math.max(untilMs, heldUntilMs(history, operation));
  }
  return untilMs;
}

const roundOf = (work: Work): Work => (work.parent ? roundOf(work.parent) : work);

/** When the promised cap ends the round that this work began in. */
export const capMs = ({ history }: Facts, work: Work): number =>
  (roundOf(work).round?.armed?.ms ?? Infinity) + (history.limits.roundCap ?? Infinity);

export function reserveMs({ limits: { roundCap, handOverReserve } }: History): number {
  if (handOverReserve !== undefined) return handOverReserve ?? 0;
  return Math.min(USUAL_RESERVE_MS, (roundCap ?? 0) / 2);
}

/** From when a turn of the top agent's must be its last: at the reserve, or sooner if two more slow ones would not fit. */
export function lastTurnMs(facts: Facts, work: Work, previous: ModelCall | undefined): number {
  const keptMs = reserveMs(facts.history);
  const tookMs = previous?.ended ? previous.ended.ms - previous.began.ms : 0;
  return capMs(facts, work) - Math.max(keptMs, 2 * Math.min(tookMs, keptMs));
}

/** How long a stream may send no content. That is never less than it may be silent. */
export const thinkMs = ({ thinkTimeout, firstUpdateTimeout }: History['limits']): number | null | undefined =>
  thinkTimeout && (firstUpdateTimeout === null ? null : Math.max(thinkTimeout, firstUpdateTimeout ?? 0));

/** When a model call has been silent for as long as the target promised to bear. */
export function silenceEndsMs(history: History, turn: ModelCall): number {
  const { limits } = history;
  const { streamed, heardMs, began } = turn;
  // A text counts as a remote runner's answer. Until then, the core cannot know that it is silent.
  if (isRemote(history, turn))
    return turn.fault === 'stall' && turn.text ? began.ms + (limits.requestTimeout ?? Infinity) : Infinity;
  return streamed
    ? Math.min(
        heardMs + (limits.firstUpdateTimeout ?? Infinity),
        (turn.trickles ? heardMs : began.ms) + (thinkMs(limits) ?? Infinity),
      )
    : began.ms + (limits.requestTimeout ?? Infinity);
}

/** When a runner that stays on after its answer had given that. */
export const lingersSince = ({ call, modelCalls }: Work): Moment | undefined => {
  const last = modelCalls.at(-1);
  return call?.lingers &&
    (last?.outcome === 'answer' || last?.outcome === 'empty') &&
    !last.aborted &&
    !last.wrapUp
    ? (last.ended ?? undefined)
    : undefined;
};
