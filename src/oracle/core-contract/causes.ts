import type { Call, ModelCall, ModelOutcome, Moment } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import { isByHost, isDraining, isOpenAt, isRemote, lacksApprover, releasedMs } from '../../history/work.ts';
import { lingersSince, silenceEndsMs } from '../evidence/bounds.ts';
import { dueAfterMs, inOrder, queuedSpans } from '../evidence/delays.ts';
import { interruptOf } from '../evidence/grounds.ts';
import { pausedSpans } from './clauses/pauses.ts';
import { wasUnstored } from './clauses/storage.ts';
import { type Cause, dueAt, type Facts, type Work } from './facts.ts';

type Wording = Pick<Cause, 'status' | 'reason' | 'says'>;

const modelFailure = { status: 'failed', reason: 'model_error', says: 'its model failed' };
const exhausted = { status: 'budget_exhausted', says: 'its model calls were used up' };

const byOutcome: Partial<Record<ModelOutcome, Wording>> = {
  answer: { status: 'completed', says: 'it answered' },
  empty: { status: 'failed', reason: 'empty_answer', says: 'its answer was empty' },
  cut: { status: 'failed', reason: 'cut_stream', says: 'its stream was cut' },
  error: modelFailure,
  'rate-limit': modelFailure,
  'too-long': modelFailure,
  filtered: { status: 'failed', reason: 'content_filter', says: 'a content filter ended its reply' },
};

const refused = { status: 'not_started', reason: 'refused', says: 'its launch ended with no start' };
const childDied = { status: 'failed', reason: 'interrupted', says: 'its child died' };

const byLaunch: Record<string, Wording | undefined> = {
  error: { status: 'start_failed', says: 'its launch failed' },
  refuse: refused,
  silent: refused,
  die: childDied,
};

const agentRemoved = { status: 'failed', reason: 'interrupted', says: 'its agent was removed' };
const cutOff = { status: 'failed', reason: 'interrupted', says: 'a drain had waited long enough for it' };
const died = { status: 'failed', reason: 'interrupted', says: 'its process died' };

function add(
  work: Work,
  { status, reason, says }: Wording,
  at: Moment,
  binding: boolean,
  natural: boolean,
): void {
  work.causes.push({ status, reason, says, at, binding, natural });
}

function addModelCauses(facts: Facts, work: Work, modelCall: ModelCall): void {
  const { history } = facts;
  const { aborted, ended, outcome, viaClient } = modelCall;
  // The top agent's last turn is an answer like any other.
  const wrapUp = modelCall.wrapUp && !work.round;
  const isFinal = !viaClient || modelCall === work.modelCalls.at(-1);
  const silentMs = silenceEndsMs(history, modelCall);
  const untilMs = releasedMs(modelCall);
  if (silentMs < untilMs || (silentMs === untilMs && aborted)) {
    const stalled = { status: 'stalled', says: 'its model had been silent for too long' };
    add(work, wrapUp ? exhausted : stalled, dueAt(silentMs), isFinal, wrapUp);
  }
  // The shortened request is not made once the tree's tokens are spent.
  const spent = outcome === 'too-long' && isFinal && work.call && facts.tokensSpentAt(work.tree);
  const isSpent = spent && spent.ms <= releasedMs(history.sideCalls[modelCall.summary ?? -1] ?? modelCall);
  if (isSpent) add(work, exhausted, spent.ms > modelCall.began.ms ? spent : modelCall.began, false, true);
  // A turn goes on after its summary.
  const wording = outcome && modelCall.summary === undefined && byOutcome[outcome];
  if (ended && lingersSince(work) === ended) {
    const idleMs = history.limits.requestTimeout;
    if (idleMs)
      add(
        work,
        { status: 'stalled', says: 'its runner had been idle for too long' },
        dueAt(ended.ms + idleMs),
        true,
        false,
      );
  } else if (wording && ended && !aborted) {
    // A drain paused its runner, which had not ended, and the next host asked the model again.
    if (work.call?.lingers && !viaClient && modelCall !== work.modelCalls.at(-1)) return;
    const mayBeRetried = viaClient && wording === modelFailure;
    add(work, wrapUp ? exhausted : wording, ended, isFinal && !mayBeRetried, true);
  }
}

/** A resume that finds its child damaged is refused. */
function addDamageCauses({ storage }: Facts, work: Work, { issued }: Call): void {
  const read = storage.reloadFor(work.thread, issued);
  const damaged = { status: 'not_started', reason: 'not_resumable', says: 'its records were damaged' };
  if (work.accepted && read?.ended && read.flaws.length > 0) add(work, damaged, read.ended, false, false);
}

function addLegCauses(facts: Facts, work: Work): void {
  const { call, parent, leg, budget, modelCalls } = work;
  if (!call || !parent) return;
  const { timeout } = facts.history.limits;
  const failed = call.launch?.outcome && byLaunch[call.launch.outcome];
  const [closing] = call.closings;
  if (failed && call.launch?.ended && call.launch.ended.step < (closing?.at.step ?? Infinity)) {
    // To the next host it had started, so a launch that fails there interrupts it.
    const isPassedOn = facts.wasPassedOn(work, call.launch.began);
    add(work, isPassedOn ? childDied : failed, call.launch.ended, true, isPassedOn || leg !== undefined);
  }
  if (!call.launch && closing?.status === 'not_started' && wasUnstored(facts, call, closing.at))
    add(
      work,
      { status: 'not_started', reason: 'not_stored', says: 'the store was down' },
      closing.at,
      true,
      false,
    );
  addDamageCauses(facts, work, call);
  const removed = facts.history.agents.find(
    ({ id }) => id === facts.history.calls[work.thread ?? -1]?.subject,
  )?.removed;
  if (removed && facts.drainOf(work)) add(work, agentRemoved, removed, false, true);
  if (timeout) {
    const timedOut = { status: 'timed_out', says: 'its timeout was due' };
    const queued = queuedSpans(facts, work);
    // On a failing store, nothing shows when a child gave up waiting for it and began to queue.
    const isExact = !(
      facts.history.limits.maxConcurrentModelCalls &&
      (facts.storage.hadTrouble || !facts.isSteady(call.issued, closing?.at))
    );
    const stillSpans = inOrder([...(isExact ? queued : []), ...pausedSpans(facts, work)]);
    const dueMs = dueAfterMs(stillSpans, call.issued.ms, timeout);
    if (dueMs < Infinity) add(work, timedOut, dueAt(dueMs), isExact, false);
  }

  const cancel = facts.cancelsOf(work.thread).find(({ id }) => id > call.id);
  if (cancel) {
    const { name, issued } = cancel;
    // A leg that has ended by itself, and only waits for the store, has nothing left to cancel.
    const isOver = work.causes.some(
      ({ binding, natural, status, at }) =>
        (binding || status === closing?.status) && natural && (at.ms < issued.ms || at.step < issued.step),
    );
    const isSpent =
      (call.closings[0]?.status ?? 'budget_exhausted') === 'budget_exhausted' &&
      (facts.treeSpentAt(work.tree, issued)?.ms ?? Infinity) <= issued.ms;
    add(
      work,
      { status: 'cancelled', says: `"${name}" cancelled it` },
      dueAt(issued.ms),
      !isOver && !isSpent,
      false,
    );
  }
  if (parent.call && !isByHost(call)) {
    const orphaned = { status: 'cancelled', says: `its parent ${parent.name} had ended` };
    for (const { at, binding, reason } of parent.causes) {
      const isCrash = reason === 'interrupted' && facts.history.crashes.includes(at);
      if (at.ms > (parent.end?.at.ms ?? Infinity)) continue;
      // A child that was paused outlives the crash, and the next host cancels it.
      if (!isCrash || facts.drainOf(work)) add(work, orphaned, at, binding && !isCrash, false);
    }
  }

  const last = modelCalls.at(-1);
  const aborted = (facts.history.sideCalls[last?.summary ?? -1] ?? last)?.aborted;
  const wasPaused = aborted && isDraining(facts.history, aborted);
  const mayRetry = last?.viaClient && last.outcome && byOutcome[last.outcome] === modelFailure;
  const goesOn = last?.outcome === 'calls' || mayRetry || (call.lingers && facts.drainOf(work));
  const idleSince = wasPaused ? aborted : last ? goesOn && last.ended : leg?.started;
  if (!idleSince) return;
  if (budget !== null && modelCalls.length >= budget) add(work, exhausted, idleSince, false, true);
  const treeSpent = facts.treeSpentAt(work.tree, (facts.drainOf(work) && closing?.at) ?? idleSince);
  if (treeSpent) add(work, exhausted, treeSpent.ms > idleSince.ms ? treeSpent : idleSince, false, true);
}

/** A drain ends a round, takes the place of a wrap-up, and cuts off a remote runner. */
function addDrainCauses({ history }: Facts, work: Work): void {
  const { round, modelCalls } = work;
  const last = modelCalls.at(-1);
  for (const drain of history.drains) {
    if (round && drain.began.step > round.began.step)
      add(work, { status: 'drained', says: 'its host was drained' }, drain.began, false, false);
    if (!round && last?.wrapUp && isOpenAt(history.sideCalls[last.summary ?? -1] ?? last, drain.began))
      add(work, exhausted, drain.began, false, true);
    const cutOffMs = drain.began.ms + (history.limits.toolTimeout ?? Infinity);
    if (last && isRemote(history, last) && isOpenAt(last, drain.began) && cutOffMs < Infinity)
      add(work, cutOff, dueAt(cutOffMs), false, true);
  }
}

/** With nobody to ask, the first call that needs approval ends the work. */
function addApprovalCauses({ history }: Facts, work: Work): void {
  if (history.host.approver !== false) return;
  const isUnasked = (id: number): boolean => lacksApprover(history, history.calls[id] as Call);
  const turn = work.modelCalls.find((each) => isCommitted(each) && each.calls.some(isUnasked));
  if (!turn) return;
  const says = 'it needed approval, with nobody to ask';
  const wording = work.round
    ? { status: 'needs_approval', says }
    : { status: 'failed', reason: 'needs_approval', says };
  add(work, wording, (history.calls[turn.calls.at(-1) as number] as Call).issued, true, !work.round);
}

/** Works out, from what the world saw and the bounds alone, why and when a round or leg should end. */
export function findCauses(facts: Facts, work: Work): void {
  const { stops, listenerStops, crashes, limits } = facts.history;
  const began = (work.call?.issued ?? work.round?.began) as Moment;
  const since = began.step;
  const stop = stops.find(({ step }) => step > since);
  const crash = crashes.find(({ step }) => step > since);
  for (const modelCall of work.modelCalls) addModelCauses(facts, work, modelCall);
  addApprovalCauses(facts, work);
  addLegCauses(facts, work);
  if (stop) add(work, { status: 'cancelled', says: 'the user pressed stop' }, stop, true, false);
  const interrupt = interruptOf(facts, work);
  const interrupted = {
    status: work.round ? 'interrupted' : 'cancelled',
    says: 'the user interrupted the round',
  };
  if (interrupt) add(work, interrupted, interrupt, true, false);
  if (crash) add(work, died, crash, crash === facts.crashOf(work), false);
  addDrainCauses(facts, work);
  if (work.round?.armed && limits.roundCap) {
    add(
      work,
      { status: 'capped', says: 'its cap was due' },
      dueAt(work.round.armed.ms + limits.roundCap),
      true,
      false,
    );
  }
  // At one instant, an outcome that was recorded beats a bound.
  for (const cause of work.causes) {
    const { end } = work;
    cause.binding &&=
      cause.at === crash || facts.isSteady(cause.at.step === Infinity ? began : cause.at, cause.at);
    // A listener's stop comes in the middle of a step, so it may overtake an end of that instant.
    if (cause.natural && listenerStops?.some(({ at }) => at.ms === cause.at.ms)) cause.binding = false;
    const isFirst =
      !end || cause.at.ms < end.at.ms || (cause.at.ms === end.at.ms && cause.at.step < end.at.step);
    if (cause.binding && isFirst) work.end = cause;
  }
}
