import type { Facts } from '../../history/facts.ts';
import type { Call } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import type { FailureKind } from '../advice.ts';
import type { Violation } from '../verdict.ts';

const callOf = ({ history }: Facts, { call }: Violation): Call | undefined =>
  history.calls.find(({ name }) => name === call);

/** The top-level child that a thread is below, or null for the top agent. */
const treeOf = (facts: Facts, thread: number | null): number | null =>
  facts.legs.find((work) => work.thread === thread)?.tree ?? null;

/** A tree shares its limits, and its children may pass to the top agent. A list may be about any. */
const concerns = (facts: Facts, call: Call, tree: number | null): boolean =>
  call.kind === 'list' ||
  facts.actorOf(call).tree === tree ||
  (call.child !== null && treeOf(facts, call.child) === tree);

/**
 * Whether a host had opened the conversation without some records of the agents that a violation is about. Such a
 * host may forget what they held, or tell it a second time.
 */
export function followsDamage(facts: Facts, violation: Violation): boolean {
  const { reads } = facts.history;
  if (!reads) return false;
  const call = callOf(facts, violation);
  // What became of a call may have come out only later.
  const closedMs = call?.ids.childId === undefined ? 0 : (call.closings[0]?.at.ms ?? Infinity);
  const untilMs = Math.max(violation.atMs, call?.shown?.at.ms ?? 0, closedMs);
  return reads.some(
    ({ of, ended, flaws }) =>
      of === 'conversation' &&
      (ended?.ms ?? Infinity) <= untilMs &&
      flaws.some(({ child }) => !call || concerns(facts, call, treeOf(facts, child))),
  );
}

/** The kinds of failure that a host may come to by forgetting alone. */
const forgetting = new Set<FailureKind>([
  'forgotten-answer',
  'forgetful-resume',
  'second-result',
  'lost-in-deploy',
  'crossed-result',
  'false-list',
  'lost-context',
  'false-resumable',
  'false-success',
]);

/** These are dated by an answer or a limit, and are about all that follows it. */
const openEnded = new Set<FailureKind>(['unread-answer', 'stranded-outcome', 'overspend']);

/** By then a host had opened the conversation with the end of this thread gone, and no gap to show it. */
const lostItsEnd = ({ history: { reads = [] } }: Facts, thread: number | null, atMs: number): boolean =>
  reads.some(
    ({ flaws, began }) =>
      began.ms <= atMs && flaws.some(({ child, isTraceless }) => isTraceless && child === thread),
  );

/** The record of a person's answer has vanished, so nothing shows that the call is no longer waiting. */
export function lostItsAnswer(facts: Facts, violation: Violation): boolean {
  const call = callOf(facts, violation);
  return call?.asks !== undefined && lostItsEnd(facts, facts.actorOf(call).thread, violation.atMs);
}

/** All that a child did after a drain has vanished, and its parent had not kept word that its outcome was stored. */
function seemsPaused(facts: Facts, violation: Violation): boolean {
  const { history, storage } = facts;
  const call = callOf(facts, violation);
  if (!call || facts.passedOnStep(call) === Infinity || !lostItsEnd(facts, call.child, violation.atMs))
    return false;
  const { thread } = facts.actorOf(call);
  const wasKept = history.modelCalls.some(
    (turn) =>
      isCommitted(turn) &&
      turn.began.ms < violation.atMs &&
      turn.notices.some((notice) => notice.call === call.id && notice.claim.resumable),
  );
  return !wasKept || storage.lostWrites(thread, history.ended) || storage.wasDamaged(thread, history.ended);
}

export function isForgetting(facts: Facts, kind: FailureKind, violation: Violation): boolean {
  if (kind === 'repeated-effect' || kind === 'repeated-request') return lostItsAnswer(facts, violation);
  if (kind === 'second-copy') return seemsPaused(facts, violation);
  if (openEnded.has(kind)) return followsDamage(facts, { ...violation, atMs: facts.history.ended.ms });
  return forgetting.has(kind) && followsDamage(facts, violation);
}
