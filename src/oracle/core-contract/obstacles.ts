import type { ModelCall, Moment } from '../../history/history.ts';
import { isCommitted } from '../../history/summary.ts';
import { isOpenAt, operationsOf, wasRetried } from '../../history/work.ts';
import type { Facts, Work } from './facts.ts';

/** What stands in the way of resuming a child. Each is `sure`, `maybe` where the world cannot tell, or absent. */
export type Obstacles = Partial<
  Record<'running' | 'unwinding' | 'unstored' | 'treeSpent' | 'futile' | 'removed', 'sure' | 'maybe'>
>;

/** When each model call began, but for those that a crash may forget: failed tries, and any made on a store that was behind. */
const rememberedCalls = ({ storage }: Facts, allWork: readonly Work[]): Moment[] =>
  allWork
    .flatMap(({ thread, modelCalls }) =>
      modelCalls.flatMap((turn) =>
        storage.wasLostAt(thread, turn.began) || wasRetried(turn, modelCalls) ? [] : turn.began,
      ),
    )
    .sort((a, b) => a.step - b.step);

const FUTILE_LEGS = 3;
const failures = new Set(['failed', 'stalled', 'start_failed']);

const isProgress = (turn: ModelCall): boolean => isCommitted(turn) && turn.fault !== 'unreadable';

/** Whether the child's latest legs all failed without a turn. Where writes were lost, that count is not sure. */
function futility(facts: Facts, thread: number | null, now: Moment, { step }: Moment): Obstacles['futile'] {
  const legs = facts.workOf(thread ?? -1);
  if (legs.length < FUTILE_LEGS) return undefined;
  let count = 0;
  const { storage } = facts;
  for (const [index, work] of legs.entries()) {
    const { call, modelCalls } = work;
    if (!call || call.issued.step >= step) break;
    if (index >= FUTILE_LEGS - 1 && storage.lostWrites(thread, now)) return 'maybe';
    const [closing] = call.closings;
    if (closing && closing.at.step > now.step) break;
    const hasDied = storage.lifeAt(call.issued) < storage.lifeAt(now);
    if (hasDied && facts.drainOf(work)) return 'maybe';
    const status = closing?.status ?? (hasDied ? 'failed' : '');
    if (status !== 'not_started')
      count = failures.has(status) && !modelCalls.some(isProgress) ? count + 1 : 0;
  }
  return count >= FUTILE_LEGS ? 'sure' : undefined;
}

/** Looks at the child's legs that were asked for before `since`. */
export function obstaclesAt(facts: Facts, thread: number | null, moment: Moment, since = moment): Obstacles {
  const { storage, history } = facts;
  const legs = facts.latestLegs(thread, since);
  const tree = legs[0]?.tree ?? null;
  const life = storage.lifeAt(moment);
  const obstacles: Obstacles = {};
  for (const work of legs) {
    if (!work.call || (storage.lifeAt(work.call.issued) < life && !facts.drainOf(work))) continue;
    const [closing] = work.call.closings;
    if (!closing || closing.at.step > moment.step) obstacles.running ??= 'maybe';
    else if (closing.at.ms === moment.ms && !work.end?.natural) obstacles.unwinding ??= 'maybe';
    for (const operation of operationsOf(work)) {
      if (isOpenAt(operation, moment)) obstacles.unwinding = 'sure';
      // Word of its end takes a few ticks to reach the target.
      else if (operation.aborted && operation.ended?.ms === moment.ms) obstacles.unwinding ??= 'maybe';
    }
  }
  if (storage.isBehind(thread, moment)) obstacles.unstored = 'sure';
  else if (storage.wasDamaged(thread, moment)) obstacles.unstored = 'maybe';

  const remembered =
    life === 0 ? facts.modelCallsInTree(tree) : rememberedCalls(facts, facts.legsInTree(tree));
  const last = remembered[(history.limits.maxTreeModelCalls ?? Infinity) - 1];
  const spent = life === 0 ? facts.tokensSpentAt(tree) : undefined;
  if ((last && last.step < moment.step) || (spent && spent.ms < moment.ms)) obstacles.treeSpent = 'sure';
  else if ((facts.treeSpentAt(tree, moment)?.ms ?? Infinity) <= moment.ms) obstacles.treeSpent = 'maybe';
  const futile = futility(facts, thread, moment, since);
  if (futile) obstacles.futile = futile;
  if (facts.wasRemoved(history.calls[thread ?? -1]?.subject, moment)) obstacles.removed = 'sure';
  return obstacles;
}
