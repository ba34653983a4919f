import type { Facts } from '../../history/facts.ts';
import type { Call } from '../../history/history.ts';
import type { Flaw } from '../../history/reads.ts';
import type { FailureKind } from '../advice.ts';
import type { Violation } from '../verdict.ts';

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
export function followsDamage(facts: Facts, { atMs, call: name }: Violation): boolean {
  const { reads, calls } = facts.history;
  if (!reads) return false;
  const call = calls.find((each) => each.name === name);
  // What became of a call may have come out only later.
  const closedMs = call?.ids.childId === undefined ? 0 : (call.closings[0]?.at.ms ?? Infinity);
  const untilMs = Math.max(atMs, call?.shown?.at.ms ?? 0, closedMs);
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

/** The record of a person's answer has vanished, with all after it. Nothing shows that the call is no longer waiting. */
export function lostItsAnswer(facts: Facts, { atMs, call: name }: Violation): boolean {
  const { reads = [], calls } = facts.history;
  const call = calls.find((each) => each.name === name);
  const isOwn = ({ child, isTraceless }: Flaw): boolean =>
    isTraceless === true && child === facts.actorOf(call as Call).thread;
  return call?.asks !== undefined && reads.some(({ flaws, began }) => began.ms <= atMs && flaws.some(isOwn));
}

export function isForgetting(facts: Facts, kind: FailureKind, violation: Violation): boolean {
  if (kind === 'repeated-effect' || kind === 'repeated-request') return lostItsAnswer(facts, violation);
  if (openEnded.has(kind)) return followsDamage(facts, { ...violation, atMs: facts.history.ended.ms });
  return forgetting.has(kind) && followsDamage(facts, violation);
}
