import type { Facts } from '../../history/facts.ts';
import { type Moment, NODE_PATIENCE_MS } from '../../history/history.ts';
import { isByHost, isOpenAt, releasedMs, type Work } from '../../history/work.ts';
import { ALLOWANCE_MS, BACK_OFF_MS, type Exempt, GRACE_MS } from '../exemptions.ts';
import { abandonmentOf } from './abandonment.ts';
import { isSpared, leftBy } from './background.ts';
import { capMs, reserveMs, silenceEndsMs } from './bounds.ts';
import { tokensReachedAt } from './spend.ts';

/** The interrupt that ended a round, or a leg that the round had begun and not yet handed over. */
export function interruptOf(facts: Facts, { round, call, parent }: Work): Moment | undefined {
  const { interrupts } = facts.history;
  if (round)
    return interrupts?.find(({ step }) => step > round.began.step && step < (round.ended?.step ?? Infinity));
  const at = interrupts && parent?.round && !isByHost(call) && interruptOf(facts, parent);
  return at && at.step < (call?.results[0]?.at.step ?? Infinity) ? at : undefined;
}

/** Whether the user or a crash had ended all work since this began. */
export function isStopped(
  { history: { stops, crashes } }: Facts,
  { call, round }: Work,
  ms: number,
): boolean {
  const since = (call?.issued ?? round?.began)?.step ?? 0;
  return stops.concat(crashes).some((at) => at.step > since && at.ms <= ms);
}

/** Whether the user, a crash, a parent's cancel or a promised deadline had ended this work or that above it. */
export function isCalledOff(facts: Facts, work: Work, ms: number): boolean {
  const { call, round, parent, thread } = work;
  if (isStopped(facts, work, ms) || (interruptOf(facts, work)?.ms ?? Infinity) <= ms) return true;
  if (!call || !parent) return round?.outcome !== 'answered' && ms >= capMs(facts, work);
  return (
    ms >= call.issued.ms + (facts.history.limits.timeout ?? Infinity) ||
    facts.cancelsOf(thread).some(({ id, issued }) => id > call.id && issued.ms <= ms) ||
    isCalledOff(facts, parent, ms)
  );
}

/** Whether a parent had stopped working, rightly or not, so that nobody was left to work for. */
function isParentOver(facts: Facts, work: Work, ms: number): boolean {
  const { parent } = work;
  if (!parent || (parent.round && leftBy(work))) return false;
  const last = parent.modelCalls.at(-1);
  const finishedMs =
    parent.call && last?.outcome !== 'calls' ? (last?.aborted ?? last?.ended)?.ms : undefined;
  const overMs = Math.min(
    abandonmentOf(facts, parent).ms,
    parent.call?.closings[0]?.at.ms ?? Infinity,
    finishedMs ?? Infinity,
  );
  // A parent that is being torn down may tell its children first.
  const isEnding = (last?.began.ms ?? 0) < ms && last?.outcome !== 'answer';
  return overMs <= ms + (isEnding ? GRACE_MS : 0) || isParentOver(facts, parent, ms);
}

/** Whether those above it were over, or its round had no time left for it. */
export function isLeftOver(facts: Facts, work: Work, ms: number, exempt: Exempt): boolean {
  if (isParentOver(facts, work, ms)) return true;
  const isLate = ms >= capMs(facts, work) - reserveMs(facts.history);
  const left = leftBy(work);
  if (!left || ms < (left.ended?.ms ?? Infinity)) return isLate && exempt('out-of-time');
  return (isLate || !isSpared(facts, work, left, ms)) && exempt('ended-in-background');
}

/** Whether it had made a call that needs approval, on a host that has nobody to ask. */
export const lacksApprover = ({ history }: Facts, { calls }: Work, ms: number): boolean =>
  history.host.approver === false && calls.some(({ asks, issued }) => asks && issued.ms <= ms);

/** Whether anything outside an agent's own work gave a ground to end it, or not to begin it, at this time. */
export function isUnwanted(facts: Facts, work: Work, ms: number, exempt: Exempt): boolean {
  return (
    isCalledOff(facts, work, ms) || lacksApprover(facts, work, ms) || isLeftOver(facts, work, ms, exempt)
  );
}

/** Whether its last model call had failed, and it may have been pausing or queueing for a try that was then called off. */
export function mayBeRetrying(facts: Facts, work: Work, at: Moment): boolean {
  const { limits, modelCalls } = facts.history;
  const last = work.modelCalls.at(-1);
  if (!last || last.outcome === 'answer' || isCalledOff(facts, work, at.ms - ALLOWANCE_MS)) return false;
  const dueMs = releasedMs(last) + BACK_OFF_MS;
  return (
    (at.ms <= dueMs && isCalledOff(facts, work, dueMs)) ||
    (Boolean(limits.maxConcurrentModelCalls) &&
      modelCalls.some((turn) => turn.leg !== null && isOpenAt(turn, at)))
  );
}

/** Whether it had made as many model calls as the target promised to allow. */
export function isSpent(facts: Facts, { budget, modelCalls, call, parent, tree }: Work, spare = 0): boolean {
  const { limits, crashes } = facts.history;
  if (!call) return modelCalls.length + spare >= (limits.maxModelCalls ?? Infinity);
  // Agents that hand off to one another share one count of turns.
  const shared = call.handoff && parent ? facts.legsUnder(parent).concat(parent) : [{ modelCalls }];
  const sum = (allWork: readonly Pick<Work, 'modelCalls'>[]): number =>
    allWork.reduce((total, work) => total + work.modelCalls.length, 0);
  if (sum(shared) + spare >= (budget ?? Infinity)) return true;
  const legs = facts.legsInTree(tree);
  if (tokensReachedAt(legs, limits.maxTreeTokens)) return true;
  // A crash may cost each leg a call that was counted and never made.
  return sum(legs) + (crashes.length > 0 ? legs.length : 0) >= (limits.maxTreeModelCalls ?? Infinity);
}

/** Whether its last model call was given up on after a silence that a client need not bear. */
export function wasSilent({ history }: Facts, { modelCalls }: Work, exempt: Exempt): boolean {
  const last = modelCalls.at(-1);
  if (!last?.aborted) return false;
  if (last.aborted.ms >= silenceEndsMs(history, last)) return true;
  const { firstUpdateTimeout, requestTimeout } = history.scenarioLimits;
  const patienceMs = Math.min(NODE_PATIENCE_MS, firstUpdateTimeout ?? Infinity, requestTimeout ?? Infinity);
  return last.viaClient && last.aborted.ms - last.heardMs >= patienceMs && exempt('silent-server');
}

/** Whether the script would never have let it finish. */
export function isEndless(facts: Facts, work: Work): boolean {
  const last = work.modelCalls.at(-1);
  if (last?.endless) return true;
  return (last?.calls ?? []).some((id) => {
    const call = facts.history.calls[id];
    const child = call && call.kind !== 'tool' ? facts.subjectOf(call) : undefined;
    return child ? isEndless(facts, child) : (call?.runs.at(-1) ?? call?.asks?.at(-1))?.endless;
  });
}
