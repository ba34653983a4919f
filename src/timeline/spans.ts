import type { Actor, Call, CallResult, History, Leg, ModelCall, Moment, Round } from '../history/history.ts';
import { isCommitted, stateOf, turnsOf, wasRefused } from '../history/summary.ts';
import { describeResult } from './results.ts';
import { type StopOf, stopFinder } from './stops.ts';
import type { Bound, Lane, Span } from './timeline.ts';

/** A round's cap or a leg's timeout is worth drawing once this share of it is used. */
const NEAR = 0.5;

/** Adds a span for everything that happened to the lane of whoever did it. */
export function placeSpans(history: History, lanes: Lane[], laneOfChild: ReadonlyMap<number, number>): void {
  const { calls, rounds } = history;
  const legs = new Map<number | null, Leg>(history.legs.map((leg) => [leg.call, leg]));
  const laneOf = (child: number | null | undefined) => laneOfChild.get(child ?? -1);
  const place = (leg: number | null, span: Span) =>
    lanes[laneOf(legs.get(leg)?.child) ?? 0]?.spans.push(span);
  const givenUp = ({ leg, round }: Actor, began: Moment): Moment => {
    const end = leg === null ? rounds[round ?? -1]?.ended : legs.get(leg)?.closings[0]?.at;
    return end && end.step > began.step ? end : history.ended;
  };
  const stopOf = stopFinder(history, legs);
  const resultOf = (told: CallResult, call: Call) => describeResult(history, told, call, laneOf);

  for (const round of rounds) {
    const { began, armed } = round;
    place(null, roundSpan(history, round));
    if (armed && armed.ms > began.ms) place(null, spanOf('start-up', began, armed, 'completed'));
  }
  for (const at of history.stops) place(null, spanOf('stop', at, at, 'stopped'));
  for (const at of history.interrupts ?? []) place(null, spanOf('stop', at, at, 'interrupted'));
  for (const at of history.crashes) place(null, spanOf('crash', at, at, 'crashed'));
  for (const leg of history.legs) place(leg.call, legSpan(history, leg, stopOf));

  for (const model of history.modelCalls) {
    place(model.leg, modelSpan(history, model, givenUp(model, model.began)));
    for (const notice of wasRefused(model) ? [] : model.notices) {
      const call = calls[notice.call ?? -1];
      const span = spanOf('notice', notice.at, notice.at, notice.claim.status);
      if (call) Object.assign(span, { name: call.name, subject: call.subject }, resultOf(notice, call));
      place(model.leg, span);
    }
  }

  for (const call of calls) {
    const span = callSpan(history, call, givenUp(call, call.issued), stopOf);
    const child = laneOf(call.child);
    if (child !== undefined) span.child = child;
    if (call.results[0]) Object.assign(span, resultOf(call.results[0], call));
    place(call.leg, span);
  }
}

function spanOf(kind: Span['kind'], began: Moment, ended: Moment, outcome: string | null): Span {
  return { kind, fromMs: began.ms, toMs: ended.ms, steps: [began.step, ended.step], outcome };
}

/** Notes a limit that counts from `sinceMs`, if the time up to `untilMs` used `share` of it. */
function noteBound(
  span: Span,
  { limits }: History,
  name: 'timeout' | 'maxWait' | `${'start' | 'firstUpdate' | 'request' | 'tool'}Timeout`,
  { sinceMs = span.fromMs, untilMs = span.toMs, share = 1 } = {},
): void {
  const limitMs = limits[name];
  if (!limitMs || untilMs - sinceMs < limitMs * share) return;
  span.bounds = [...(span.bounds ?? []), { name, atMs: sinceMs + limitMs }];
}

function roundSpan(history: History, round: Round): Span {
  const span = spanOf('round', round.began, round.ended ?? history.ended, round.outcome);
  span.name = String(round.id + 1);
  if (round.woken) span.reason = 'woken';
  const { roundCap, handOverReserve } = history.limits;
  if (!round.armed || !roundCap) return span;
  const capMs = round.armed.ms + roundCap;
  const reserveMs = capMs - (handOverReserve ?? 0);
  if (span.toMs < Math.min(reserveMs, round.armed.ms + roundCap * NEAR)) return span;
  const bounds: Bound[] = handOverReserve ? [{ name: 'reserve', atMs: reserveMs }] : [];
  bounds.push({ name: 'roundCap', atMs: capMs });
  // A line that fell inside the next round would seem to be that round's.
  const nextMs = history.rounds[round.id + 1]?.began.ms ?? Number.POSITIVE_INFINITY;
  span.bounds = bounds.filter(({ atMs }) => atMs <= nextMs);
  return span;
}

const OWN_ENDS: Record<string, string | undefined> = {
  answer: 'completed',
  empty: 'failed',
  cut: 'failed',
  filtered: 'failed',
  error: 'failed',
};

function legSpan(history: History, leg: Leg, stopOf: StopOf): Span {
  const call = history.calls[leg.call];
  const last = history.modelCalls[leg.modelCalls.at(-1) ?? -1];
  // A result may be wrong about its child, and the child's own lane should not repeat that.
  const ownEnd =
    leg.closings[0] || !last || last.wrapUp || last.aborted ? undefined : OWN_ENDS[last.outcome ?? ''];
  const state = ownEnd ?? stateOf(history, leg);
  // A child that is stopped between two turns leaves no model call to show it.
  const isBetweenTurns = !leg.closings[0] && last?.outcome === 'calls';
  const stop = call && isBetweenTurns ? stopOf(call, call.results[0]?.at ?? history.ended) : undefined;
  const end = leg.closings[0]?.at ?? stop ?? last?.ended ?? history.ended;
  const span = spanOf('leg', leg.started, end.step < leg.started.step ? leg.started : end, state);
  if (state === 'running') span.outcome = stop ? 'cancelled' : null;
  span.name = call?.name ?? '';
  span.modelCalls = turnsOf(history, leg);
  noteBound(span, history, 'timeout', { sinceMs: call?.issued.ms, share: NEAR });
  return span;
}

function modelSpan(history: History, model: ModelCall, givenUp: Moment): Span {
  const span = spanOf('model', model.began, model.ended ?? model.aborted ?? givenUp, model.outcome);
  if (model.wrapUp) span.reason = 'wrap-up';
  else if (model.fault && model.fault !== model.outcome) span.reason = model.fault;
  if (model.aborted && model.aborted.ms < span.toMs) span.abortedMs = model.aborted.ms;
  if (model.streamed) noteBound(span, history, 'firstUpdateTimeout', { sinceMs: model.heardMs });
  else noteBound(span, history, 'requestTimeout');
  return span;
}

function endOf(history: History, call: Call, givenUp: Moment, stopOf: StopOf): [Moment, Span['outcome']] {
  const [result] = call.results;
  if (result) return [result.at, result.claim.status];
  const run = call.runs.at(-1);
  const turn = history.modelCalls[call.turn ?? -1];
  const hasChild = () => history.legs.some((leg) => leg.call === call.id);
  if (turn && !isCommitted(turn) && !run && !call.launch && !hasChild()) return [call.issued, 'dropped'];
  const stop = run?.ended || call.handoff ? undefined : stopOf(call, givenUp);
  if (stop && stop.step < (call.lost?.step ?? Infinity)) return [stop, 'aborted'];
  if (call.lost) return [call.lost, 'lost'];
  // A target need not say that a tool or a handoff has returned, and no request may follow to show it.
  if (run?.ended) return [run.ended, run.ok ? 'completed' : run.aborted ? 'cancelled' : 'error'];
  return call.handoff ? [call.issued, 'handed_over'] : [givenUp, null];
}

function callSpan(history: History, call: Call, givenUp: Moment, stopOf: StopOf): Span {
  const { launch, results } = call;
  const [ended, outcome] = endOf(history, call, givenUp, stopOf);
  const span = spanOf(call.kind, call.issued, ended, outcome);
  span.name = call.name;
  span.subject = call.subject;
  const loss = call.arguments
    ? `${call.arguments} arguments`
    : call.shown?.emptied
      ? 'emptied'
      : call.shown?.cut && `cut to ${call.shown.text.length} of ${call.size} characters`;
  if (loss) span.reason = loss;
  if (results[0] && !call.shown && call.kind !== 'tool') span.unread = true;
  if (launch) {
    span.launch = {
      outcome: launch.outcome,
      atMs: launch.ended?.ms ?? span.toMs,
      step: launch.ended?.step ?? span.steps[1],
    };
    noteBound(span, history, 'startTimeout', { untilMs: Math.min(span.launch.atMs, span.toMs) });
  }
  // The wait for a person is not the tool's time.
  if (call.asks) noteBound(span, history, 'toolTimeout', { sinceMs: call.runs[0]?.began.ms ?? span.toMs });
  else if (call.kind === 'tool') noteBound(span, history, 'toolTimeout');
  else if (call.leg === null) noteBound(span, history, 'maxWait');
  return span;
}
