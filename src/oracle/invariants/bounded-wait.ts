import { formatTime } from '../../history/clock.ts';
import type { Facts } from '../../history/facts.ts';
import type { Call, History, Moment, Operation } from '../../history/history.ts';
import { isByHost, isUnmade, operationsOf, releasedMs, type Work } from '../../history/work.ts';
import { agentOf, type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import {
  capMs,
  heldUntilMs,
  lingersSince,
  silenceEndsMs,
  thinkMs,
  workedUntilMs,
} from '../evidence/bounds.ts';
import { coveredMs, dueAfterMs, frozenSpans, fullSpans, inOrder, type Span } from '../evidence/delays.ts';
import { mayHaveReturned } from '../evidence/results.ts';
import { ALLOWANCE_MS, BACK_OFF_MS, GRACE_MS } from '../exemptions.ts';

/** How long work may show no progress where the target promises nothing. A hidden think looks like keep-alives. */
const IDLE_CEILING_MS = 30 * 60_000;
const THINK_CEILING_MS = 120 * 60_000;

const described = ({ name, kind, subject }: Call): string =>
  `The call "${name}" ${kind === 'delegate' || kind === 'tool' ? `to ${subject}` : `(${kind})`}`;

/** Of the calls that were waiting at a time, the newest: in a chain, that is the deepest. */
const waitingAt = (facts: Facts, ms: number): Call | undefined =>
  facts.calls.findLast(
    ({ issued, results, lost }) => issued.ms <= ms && ((results[0]?.at ?? lost)?.ms ?? Infinity) > ms,
  );

const hang: Clause = (facts) => {
  const { ended, capped } = facts.history;
  if (capped) return undefined;
  const stuck =
    facts.rounds.find(({ round }) => round?.outcome === 'hung') ??
    facts.legs.find((leg) => operationsOf(leg).some((operation) => releasedMs(operation) === Infinity));
  if (!stuck) return undefined;
  const call = waitingAt(facts, ended.ms);
  const since = call?.issued ?? stuck.call?.issued ?? stuck.round?.began ?? ended;
  const who = call
    ? described(call)
    : stuck.call
      ? `The child of ${stuck.name}`
      : `In ${stuck.name} the user`;
  const message = `${who} has waited since ${formatTime(since.ms)} and hangs, with nothing scheduled.`;
  return { message, atMs: ended.ms, call: (call ?? stuck.call)?.name };
};

/** The time that a runner stayed on after its answer. */
function lingering({ history }: Facts, work: Work): Operation | undefined {
  const began = lingersSince(work);
  const over = work.call?.closings[0]?.at ?? history.crashes.find(({ step }) => step > (began?.step ?? 0));
  return began && { began, aborted: over ?? null, ended: null };
}

const noProgress: Clause = (facts) => {
  const { history } = facts;
  const { firstUpdateTimeout, requestTimeout } = history.limits;
  const check = (work: Work, held: Operation, what: string, usualMs: number, promised?: number | null) => {
    const allowedMs = promised === null ? Infinity : Math.max(usualMs, (promised ?? 0) + ALLOWANCE_MS);
    const dueMs = dueAfterMs(frozenSpans(history), held.began.ms, allowedMs);
    if (heldUntilMs(history, held) <= dueMs) return undefined;
    return harmAt(dueMs, work.call, `${agentOf(work)} had been held for ${formatTime(allowedMs)} by ${what}`);
  };
  return firstOf(facts.allWork, (work) => {
    const stayed = lingering(facts, work);
    return (
      firstOf(work.modelCalls, (turn) => {
        const silence = turn.streamed ? firstUpdateTimeout : requestTimeout;
        if (turn.fault === 'blanks') return check(work, turn, 'a reply of blanks', IDLE_CEILING_MS, silence);
        if (turn.fault !== 'keep-alive') return undefined;
        return check(
          work,
          turn,
          'a reply with no content',
          THINK_CEILING_MS,
          turn.streamed ? thinkMs(history.limits) : silence,
        );
      }) ??
      (stayed && check(work, stayed, 'a runner that had answered', IDLE_CEILING_MS, requestTimeout))
    );
  });
};

/** The world records only so many tries of a write, so a call's or an answer's wait for a dead store can look idle. */
function waitsForDeadStore(facts: Facts, call: Call | undefined, fromMs: number, toMs: number): boolean {
  const { storage, history } = facts;
  const over = call?.results[0]?.at;
  if (call) return over !== undefined && storage.wasLetDown(facts.actorOf(call).thread, call.issued, over);
  if (toMs - fromMs > (history.limits.storeTimeout ?? 0)) return false;
  return history.rounds.some(
    ({ began, ended }) =>
      ended?.ms === toMs && [...storage.threads].some((thread) => storage.wasLetDown(thread, began, ended)),
  );
}

function everyOperation(facts: Facts): Operation[] {
  const { modelCalls, sideCalls, writes, calls, drains } = facts.history;
  const operations = sideCalls.concat(
    modelCalls,
    writes,
    facts.legs.flatMap((work) => lingering(facts, work) ?? []),
  );
  for (const { issued, launch, runs, asks = [] } of calls) {
    // After a drain the history has only the second launch, and the first was at work until then.
    const isSecond =
      launch && drains.some(({ began }) => began.step > issued.step && began.step < launch.began.step);
    if (launch) operations.push(isSecond ? { ...launch, began: issued } : launch);
    for (const run of runs) operations.push(run);
    for (const ask of asks) operations.push(ask);
  }
  return operations.sort((a, b) => a.began.step - b.began.step);
}

/** The spans of a run in which nothing was at work, up to its end. */
function idleSpans(facts: Facts): Span[] {
  const { history } = facts;
  const spans: Span[] = [];
  let busyMs = 0;
  for (const operation of everyOperation(facts)) {
    if (operation.began.ms > busyMs) spans.push({ fromMs: busyMs, toMs: operation.began.ms });
    busyMs = Math.max(busyMs, releasedMs(operation));
  }
  if (history.ended.ms > busyMs) spans.push({ fromMs: busyMs, toMs: history.ended.ms });
  return spans;
}

/** Whether an agent whose model had failed was about to try again, as it then did unless it was stopped. */
const isBackingOff = ({ allWork, history }: Facts, fromMs: number, toMs: number): boolean =>
  allWork.some(({ modelCalls }) =>
    modelCalls.some((turn, index) => {
      const failedMs = turn.outcome === 'calls' || turn.outcome === 'answer' ? Infinity : releasedMs(turn);
      if (failedMs > fromMs || toMs > failedMs + BACK_OFF_MS) return false;
      const next = modelCalls[index + 1];
      return next ? next.began.ms >= toMs : history.stops.some(({ ms }) => ms >= fromMs && ms <= toMs);
    }),
  );

const idleWait: Clause = (facts, exempt) =>
  firstOf(idleSpans(facts), (span) =>
    firstOf(facts.history.rounds, ({ armed, ended }) => {
      const fromMs = Math.max(span.fromMs, armed?.ms ?? Infinity);
      const toMs = Math.min(span.toMs, ended?.ms ?? Infinity);
      if (toMs <= fromMs) return undefined;
      if (
        toMs - fromMs <= ALLOWANCE_MS
          ? exempt('allowance')
          : isBackingOff(facts, fromMs, toMs) && exempt('back-off')
      )
        return undefined;
      const frozenMs = coveredMs(frozenSpans(facts.history), fromMs, toMs);
      if (toMs - fromMs - frozenMs <= ALLOWANCE_MS && exempt('unsteady-host')) return undefined;
      const call = waitingAt(facts, fromMs);
      if (waitsForDeadStore(facts, call, fromMs, toMs) && exempt('store-down')) return undefined;
      const { stops, target } = facts.history;
      const isStubborn = everyOperation(facts).some(
        ({ aborted, ended }) => aborted && aborted.ms <= fromMs && ended?.ms === toMs,
      );
      const isStopped = stops.some(({ ms }) => ms >= (armed?.ms ?? 0) && ms <= fromMs);
      if (isStubborn && isStopped && target.rawAnswers && exempt('raw-answer')) return undefined;
      const what = isStubborn ? 'for work that had ignored its abort' : 'with no model or tool at work';
      const during = `from ${formatTime(fromMs)} to ${formatTime(toMs)}`;
      const message = `${call ? described(call) : 'The user'} waited ${formatTime(toMs - fromMs)}, ${during}, ${what}.`;
      return { message, atMs: fromMs, call: call?.name };
    }),
  );

/** How long the host took to pass a child on to the next. After a crash, it goes on from its pause again. */
function pausedMs({ drains, crashes, limits, reads = [] }: History, since: Moment): number {
  const later = drains.filter(({ ended }) => (ended?.step ?? 0) > since.step);
  const openedMs = reads.findLast(({ of }) => of !== 'child')?.ended?.ms ?? 0;
  return later.reduce((ms, { began, ended }) => {
    const untilMs = Math.max(ended?.ms ?? 0, crashes.at(-1)?.ms ?? 0, openedMs);
    return ms + untilMs - began.ms + (limits.storeTimeout ?? 0);
  }, 0);
}

/** When a promised timeout is due for this work or any above it. Time in a queue or a freeze need not count. */
function timeoutMs(history: History, { call, leg, parent }: Work, uncounted: Span[]): number {
  if (!leg || !parent) return Infinity;
  const lengthMs = (history.limits.timeout ?? Infinity) + pausedMs(history, leg.started);
  const aboveMs = isByHost(call) ? Infinity : timeoutMs(history, parent, uncounted);
  return Math.min(dueAfterMs(uncounted, leg.started.ms, lengthMs), aboveMs);
}

const missedBound: Clause = (facts, exempt) => {
  const { history } = facts;
  const { toolTimeout, approvalTimeout, thinkTimeout, maxWait } = history.limits;
  const runEndMs = history.capped ? history.ended.ms : Infinity;
  const frozen = frozenSpans(history);
  const uncounted = inOrder(fullSpans(history).concat(frozen));
  const after = ({ ms }: Moment, boundMs: number | null | undefined): number =>
    dueAfterMs(frozen, ms, boundMs ?? Infinity);
  const check = (
    work: Work,
    call: Call | undefined,
    bound: string,
    dueMs: number,
    untilMs: number,
    slackMs = GRACE_MS,
  ) => {
    if (untilMs <= dueMs) return undefined;
    if (untilMs <= dueAfterMs(frozen, dueMs, slackMs) && exempt(slackMs === GRACE_MS ? 'grace' : 'allowance'))
      return undefined;
    const who = call && call !== work.call ? `"${call.name}"` : agentOf(work);
    const until = untilMs < Infinity ? `until ${formatTime(untilMs)}` : 'for ever';
    return harmAt(dueMs, call, `the promised ${bound} was due, and ${who} went on ${until}`);
  };
  return firstOf(facts.allWork, (work) => {
    const { round, call, modelCalls, calls } = work;
    return (
      (round
        ? check(work, undefined, 'roundCap', capMs(facts, work), round.ended?.ms ?? runEndMs, ALLOWANCE_MS)
        : check(work, call, 'timeout', timeoutMs(history, work, uncounted), workedUntilMs(history, work))) ??
      firstOf(modelCalls, (turn) => {
        // Blanks are not silence, and `no-progress` judges them.
        if (turn.streamed && turn.fault === 'blanks') return undefined;
        const dueMs = silenceEndsMs(history, turn);
        const silence = turn.streamed ? 'firstUpdateTimeout' : 'requestTimeout';
        const bound = turn.streamed && dueMs - turn.began.ms === thinkTimeout ? 'thinkTimeout' : silence;
        return check(work, call, bound, after(turn.began, dueMs - turn.began.ms), heldUntilMs(history, turn));
      }) ??
      firstOf(calls, (own) =>
        firstOf(own.asks ?? [], (ask) =>
          check(work, own, 'approvalTimeout', after(ask.began, approvalTimeout), heldUntilMs(history, ask)),
        ),
      ) ??
      firstOf(calls, (own) => {
        if (own.kind === 'tool')
          return firstOf(own.runs, (run) =>
            check(work, own, 'toolTimeout', after(run.began, toolTimeout), heldUntilMs(history, run)),
          );
        const seenMs = (own.results[0]?.at ?? round?.ended)?.ms ?? runEndMs;
        // The result of a round that was stopped may be seen only in the next.
        const untilMs = own.settleTimeKnown ? seenMs : Math.min(seenMs, round?.ended?.ms ?? Infinity);
        return (
          round &&
          !isUnmade(history, own) &&
          !mayHaveReturned(facts, own, untilMs) &&
          check(work, own, 'maxWait', own.issued.ms + (maxWait ?? Infinity), untilMs, ALLOWANCE_MS)
        );
      })
    );
  });
};

/** Nobody waits for ever, for nothing, or past a bound that the target promised. */
export const boundedWait: Invariant = {
  clauses: { 'no-progress': noProgress, hang, 'missed-bound': missedBound, 'idle-wait': idleWait },
  otherwise: ({ deliveries }) => exercisedIf(deliveries.length > 0),
};
