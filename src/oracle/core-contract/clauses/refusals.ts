import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { isByHost } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import { obstaclesAt } from '../obstacles.ts';
import { wasUnstored } from './storage.ts';

/** Whether enough children may have counted against the limit when `call` was made. */
function isOverTreeLimit(facts: Facts, call: Call): boolean {
  const { maxRoundChildren, maxTreeChildren } = facts.history.limits;
  const caller = facts.actorOf(call);
  const limit = (caller.round ? maxRoundChildren : maxTreeChildren) ?? Infinity;
  const counts = (work: Work): boolean => {
    const { call: other, leg } = work;
    if (other?.kind !== 'delegate' || other.id >= call.id) return false;
    return (
      !!leg ||
      facts.wasPassedOn(work, call.issued) ||
      (other.closings[0]?.at.step ?? Infinity) > call.issued.step ||
      // A crash may leave the record of a child, and lose the one that says that it never started.
      facts.storage.lostWrites(other.child, call.issued)
    );
  };
  const allWork = caller.round ? facts.legsUnder(caller) : facts.legsInTree(caller.tree);
  return call.kind === 'delegate' && allWork.filter(counts).length >= limit;
}

/** Whether another call was still waiting for a start. */
function overlaps(facts: Facts, at: Moment): boolean {
  const waits = (call: Call | undefined): boolean =>
    call !== undefined &&
    call.issued.step < at.step &&
    ((call.results[0]?.at ?? call.lost)?.step ?? Infinity) > at.step;
  return facts.legs.some(
    (work) =>
      work.accepted &&
      (work.leg?.started.step ?? Infinity) > at.step &&
      (waits(work.call) ||
        facts.calls.some((call) => call.kind === 'wait' && call.child === work.thread && waits(call))),
  );
}

/** Whether the world saw the ground that a refusal gave. */
export function isRefusalGrounded(facts: Facts, call: Call, reason: string, at: Moment): boolean {
  const { host, limits } = facts.history;
  const { askedBudget: asked, child } = call;
  const obstacles = (): ReturnType<typeof obstaclesAt> => obstaclesAt(facts, child, at, call.issued);
  switch (reason) {
    case 'unknown_agent':
      return (
        (call.kind === 'delegate' && !facts.delegatesOf(facts.actorOf(call)).has(call.subject)) ||
        facts.wasRemoved(facts.history.calls[child ?? -1]?.subject, call.issued)
      );
    case 'no_context':
      return !host.context;
    case 'depth_limit':
      return facts.actorOf(call).depth >= (limits.maxDepth ?? Infinity);
    case 'invalid_input':
      return (
        call.arguments !== undefined ||
        (call.kind === 'delegate' && call.subject.trim() === '') ||
        (asked !== undefined && asked !== null && !(Number.isInteger(asked) && Number(asked) >= 0))
      );
    case 'no_time_left':
      return call.issued.ms >= facts.reserveMs(facts.waiterOf(call));
    case 'tree_limit':
      return isOverTreeLimit(facts, call);
    case 'overlap':
      return !host.ids && overlaps(facts, at);
    case 'not_stored':
      return wasUnstored(facts, call, at);
    case 'unknown_child': {
      const before = facts.owns(call) && facts.legBefore(call);
      return !before || facts.storage.lostWrites(child, at);
    }
    case 'still_running': {
      const { running, unwinding, unstored } = obstacles();
      return Boolean(running ?? unwinding ?? unstored);
    }
    case 'not_resumable': {
      const { unstored, treeSpent, futile } = obstacles();
      // The host may have mended what made the child fail.
      return Boolean(unstored ?? treeSpent ?? (!isByHost(call) && futile));
    }
    default:
      return facts.subjectOf(call)?.causes.some((cause) => cause.reason === reason) ?? false;
  }
}

/** The grounds that leave no doubt. Those about time, depth and size have invariants of their own. */
const sureGrounds = ['unknown_agent', 'no_context', 'invalid_input'];

/** The ground on which a resume by a model had to be refused. */
function barToResume(facts: Facts, { kind, turn, child, issued }: Call): string | undefined {
  if (kind !== 'resume' || turn === null) return undefined;
  const { unwinding, treeSpent, futile } = obstaclesAt(facts, child, issued);
  if (unwinding === 'sure') return 'still_running';
  return treeSpent === 'sure' || futile === 'sure' ? 'not_resumable' : undefined;
}

/** Whether an earlier call was waiting for the start of its own child from before this one until after it. */
const surelyOverlaps = (facts: Facts, { id, issued }: Call): boolean =>
  !facts.history.host.ids &&
  facts.legs.some(
    ({ call, accepted, leg }) =>
      accepted &&
      call !== undefined &&
      call.id < id &&
      Math.min(...[leg?.started, call.results[0]?.at, call.lost].map((at) => at?.ms ?? Infinity)) > issued.ms,
  );

/** Finds a call that was taken on although it had to be refused. */
export function missedRefusal(facts: Facts): Verdict | undefined {
  for (const { call, accepted, name } of facts.legs) {
    if (!call || !accepted) continue;
    const { issued } = call;
    const reason = facts.owns(call)
      ? (sureGrounds.find((ground) => isRefusalGrounded(facts, call, ground, issued)) ??
        barToResume(facts, call) ??
        (surelyOverlaps(facts, call) && 'overlap'))
      : facts.storage.lifeAt(issued) === 0 && 'unknown_child';
    if (reason)
      return fail(issued.ms, call, `At ${formatTime(issued.ms)} ${name} was not refused as ${reason}.`);
  }
  return undefined;
}
