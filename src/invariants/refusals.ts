import type { Facts } from '../history/facts.ts';
import type { Call, Moment } from '../history/history.ts';
import { obstaclesAt } from '../history/obstacles.ts';
import type { Stint } from '../history/stint.ts';

/** The children that may have counted against a limit when `call` was made. */
function childrenBefore(stints: readonly Stint[], { id, issued }: Call): number {
  const counts = ({ call, leg, accepted }: Stint): boolean =>
    accepted &&
    call?.kind === 'delegate' &&
    call.id < id &&
    (!!leg || (call.closings[0]?.at.step ?? Infinity) > issued.step);
  return stints.filter(counts).length;
}

function isOverTreeLimit(facts: Facts, call: Call): boolean {
  const { maxRoundChildren, maxTreeChildren } = facts.history.limits;
  const caller = facts.actorOf(call);
  const limit = (caller.round ? maxRoundChildren : maxTreeChildren) ?? Infinity;
  const stints = caller.round
    ? facts.legs.filter(({ parent }) => parent === caller)
    : facts.stintsInTree(caller.tree);
  return call.kind === 'delegate' && childrenBefore(stints, call) >= limit;
}

function overlaps(facts: Facts, call: Call, at: Moment): boolean {
  return facts.calls.some((other) => {
    const about = other.id < call.id && other.kind !== 'tool' ? facts.subjectOf(other) : undefined;
    const waitedUntil = Math.min(
      about?.leg?.started.step ?? Infinity,
      (other.results[0]?.at ?? other.lost)?.step ?? Infinity,
    );
    return about?.accepted === true && waitedUntil > at.step;
  });
}

/** Whether the world saw the ground that a refusal gave. */
export function isRefusalGrounded(facts: Facts, call: Call, reason: string, at: Moment): boolean {
  const { agents, host, limits } = facts.history;
  const { askedBudget: asked, child } = call;
  const obstacles = (): ReturnType<typeof obstaclesAt> =>
    obstaclesAt(
      facts,
      facts.stintsOf(child).filter((stint) => (stint.call?.id ?? 0) < call.id),
      at,
    );
  switch (reason) {
    case 'unknown_agent':
      return call.kind === 'delegate' && agents.findIndex(({ id }) => id === call.subject) < 1;
    case 'no_context':
      return !host.context;
    case 'depth_limit':
      return facts.actorOf(call).depth >= (limits.maxDepth ?? Infinity);
    case 'invalid_input':
      return (
        (call.kind === 'delegate' && call.subject.trim() === '') ||
        (asked !== undefined && asked !== null && !(Number.isInteger(asked) && Number(asked) >= 0))
      );
    case 'no_time_left':
      return call.issued.ms >= facts.reserveMs(call);
    case 'tree_limit':
      return isOverTreeLimit(facts, call);
    case 'overlap':
      return !host.ids && overlaps(facts, call, at);
    case 'unknown_child':
      return !facts.owns(call) || !facts.legBefore(call) || facts.storage.lostWrites(child, at);
    case 'still_running': {
      const { running, unwinding, unstored } = obstacles();
      return Boolean(running ?? unwinding ?? unstored);
    }
    case 'not_resumable': {
      const { unstored, treeSpent } = obstacles();
      return Boolean(
        unstored ?? treeSpent ?? (facts.storage.lifeAt(at) > 0 && !facts.stintsOf(child)[0]?.leg),
      );
    }
    default:
      return facts.subjectOf(call)?.causes.some((cause) => cause.reason === reason) ?? false;
  }
}
