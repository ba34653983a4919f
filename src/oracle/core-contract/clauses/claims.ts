import { formatTime } from '../../../history/clock.ts';
import { startsLeg } from '../../../history/facts.ts';
import type { Call, CallResult, Claim, Moment } from '../../../history/history.ts';
import { isDraining } from '../../../history/work.ts';
import { wasUnenforced } from '../enforcement.ts';
import type { Delivery, Facts, Work } from '../facts.ts';
import { fenced } from './content.ts';
import { startDeadlineMs } from './deadlines.ts';
import { falseListing } from './listing.ts';
import { falseLeftChildren } from './remains.ts';

/** Why a claim about how a leg ended is untrue. */
export function falseOutcome(
  facts: Facts,
  work: Work,
  { status, reason }: Pick<Claim, 'status' | 'reason'>,
  at: Moment,
): string | undefined {
  const { end, causes, modelCalls, thread } = work;
  const last = modelCalls.at(-1);
  if (
    status === 'completed' &&
    last?.outcome === 'answer' &&
    (!last.wrapUp || work.round) &&
    !work.call?.lingers &&
    (last.ended?.step ?? 0) < at.step
  )
    return undefined;
  const latestMs = Math.min(at.ms, end?.at.ms ?? Infinity);
  const isSettled = end?.natural && end.at.step < at.step && !last?.viaClient;
  const fits = causes.some((cause) => {
    // An outcome that the store had not got is lost with the process.
    const isLost = cause.reason === 'interrupted' && facts.storage.lostWrites(thread, at);
    const isInTime =
      cause.at.ms <= latestMs && !(isSettled && cause.at.ms === end.at.ms && cause.at.step > end.at.step);
    const isSame =
      status === 'error'
        ? cause.status !== 'completed'
        : cause.status === status && (!reason || cause.reason === reason);
    return isSame && (isInTime || isLost);
  });
  if (fits) return undefined;
  const truth = end && end.at.ms <= at.ms ? end : causes.find((cause) => cause.at.ms <= at.ms);
  return truth ? `${truth.says} at ${formatTime(truth.at.ms)}` : 'its child had not finished';
}

/** Why a claim that the child goes on, or may yet start, is untrue. */
function falseRelease(
  facts: Facts,
  call: Call,
  work: Work | undefined,
  { at, claim }: CallResult,
): string | undefined {
  if (!work?.accepted) return 'nothing had been launched';
  if (isDraining(facts.history, at)) return undefined;
  const hasStarted = (work.leg?.started.step ?? Infinity) < at.step || facts.wasPassedOn(work, at);
  if (hasStarted !== (claim.status === 'handed_over'))
    return hasStarted ? 'its child had started' : 'no child had started';
  if (work.end && (work.end.at.ms < at.ms || work.end.at.step < at.step))
    return `${work.end.says} at ${formatTime(work.end.at.ms)}`;
  const { round, causes } = facts.waiterOf(call);
  const maxWaitMs = round ? call.issued.ms + (facts.history.limits.maxWait ?? Infinity) : Infinity;
  const startMs = hasStarted
    ? Infinity
    : call === work.call && !facts.drainOf(work)
      ? startDeadlineMs(facts, call, work)
      : call.issued.ms;
  const boundMs = Math.min(
    facts.reserveMs(facts.waiterOf(call)),
    maxWaitMs,
    startMs,
    ...(round ? causes.map((cause) => cause.at.ms) : []),
  );
  return at.ms < boundMs ? 'no bound on its wait was due' : undefined;
}

function falsePartial({ modelCalls }: Work, result: CallResult): string | undefined {
  const { at, claim, markers } = result;
  if (claim.partial === 'reasoning') {
    const hasNotes = modelCalls.some(({ sentReasoning, calls }) => sentReasoning || calls.length > 0);
    return hasNotes ? undefined : 'it had no working notes to show';
  }
  if (claim.partial !== 'text') return undefined;
  const hasText = modelCalls.some(({ text, began }) => text !== '' && began.step < at.step);
  const mostChars = modelCalls.reduce((sum, turn) => sum + turn.text.length + 1, 0);
  if (hasText && fenced(result).length > mostChars)
    return 'it held more unfinished text than its child had written';
  if (hasText && !markers.some(({ kind }) => kind === 'reasoning')) return undefined;
  return 'what it framed as unfinished text was only reasoning or a trace of tool calls';
}

function falseVerdict(
  facts: Facts,
  call: Call,
  about: Work | undefined,
  { at, claim }: CallResult,
): string | undefined {
  const write = facts.storage.messages.get(call.id);
  const mayBeOver = about?.causes.some((cause) => cause.at.ms <= at.ms);
  const isWritten = (write?.confirmed.step ?? Infinity) < at.step;
  switch (claim.status) {
    case 'delivered':
      if (
        !about ||
        !(about.leg || facts.wasPassedOn(about, at)) ||
        (about.end?.at.step ?? Infinity) < at.step ||
        (about.end?.at.ms ?? Infinity) < at.ms
      )
        return 'no child was running';
      return facts.history.writes.length > 0 && !isWritten ? 'the message was not written' : undefined;
    case 'finished':
      return mayBeOver ? undefined : 'its child had not finished';
    case 'unknown_child':
      return about?.leg && !mayBeOver ? 'its child was running' : undefined;
    default:
      return (about && facts.storage.isBehind(about.thread, at)) ||
        !about?.leg ||
        about.leg.started.step > at.step
        ? undefined
        : 'the write had ended';
  }
}

/** Why what a model was told of a call is untrue. */
export function falsehood(facts: Facts, delivery: Delivery): string | undefined {
  const { call, result, about } = delivery;
  const { at, claim } = result;
  const { status, reason } = claim;
  if (status === 'handed_over' || status === 'start_unconfirmed')
    return falseRelease(facts, call, about, result);
  const isDamaged = about?.causes.some((cause) => cause.status === status && cause.reason === reason);
  if (status === 'not_started' && reason !== 'refused' && reason !== 'not_stored' && !isDamaged) {
    return startsLeg(call) && about?.accepted ? 'it had been launched' : undefined;
  }
  if (call.kind === 'send') return falseVerdict(facts, call, about, result);
  if (call.kind === 'list' || call.kind === 'cancel')
    return status === 'completed' ? falseListing(facts, delivery) : 'nothing had gone wrong';
  if (!about?.accepted) return status === 'error' ? undefined : 'no child had started';
  const isUnenforced = wasUnenforced(facts, about);
  if (
    isUnenforced !== (claim.budgetEnforced === false) &&
    reason !== 'interrupted' &&
    about.modelCalls.length > 0
  ) {
    return `its budget was ${isUnenforced ? 'not enforced, which the result did not say' : 'enforced'}`;
  }
  return (
    falseOutcome(facts, about, claim, at) ?? falsePartial(about, result) ?? falseLeftChildren(facts, delivery)
  );
}
