import type { Call, LegEvent } from '../../../history/history.ts';
import { hasRun, isByHost } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import { isCounted, wasUnenforced } from '../enforcement.ts';
import { countedCalls, type Facts, type Work } from '../facts.ts';
import { obstaclesAt } from '../obstacles.ts';
import { warningIndex } from './steering.ts';

/** How often an event must be emitted. Where the world cannot tell, a type is left out or given a range. */
type Due = Partial<Record<LegEvent['type'], [least: number, most: number]>>;

const onceIf = (holds: boolean): [number, number] => (holds ? [1, 1] : [0, 0]);

function dueAtStart(facts: Facts, work: Work, call: Call, isWaitedFor: boolean): Due {
  // The next host says only that it has continued.
  if (facts.drainOf(work)) return { agent_spawned: [0, 1], agent_resumed: [0, 1] };
  const ran = hasRun(work);
  const status = call.results[0]?.claim.status;
  const due: Due = {
    agent_spawned: onceIf(ran && call.kind === 'delegate'),
    agent_resumed: onceIf(ran && call.kind === 'resume'),
  };
  // With no ids, nobody can say whose a late start is, and a host that has been drained no longer listens.
  const isHeard = facts.history.host.ids && facts.isSteady(call.issued, work.leg?.started);
  if (isHeard) due.late_child = onceIf(work.leg !== undefined && !ran);
  // The top agent may wait for a child that the host has resumed, and give up.
  if (ran && isByHost(call) && isWaitedFor) return due;
  if (!ran || (status !== 'handed_over' && status !== 'start_unconfirmed')) due.handed_over = [0, 0];
  // A child that appears while a `wait` is following it has not been handed over.
  // Nor has one that was stopped as it appeared.
  else if (status === 'handed_over' || !(isWaitedFor || call.closings[0]?.at.ms === work.leg?.started.ms))
    due.handed_over = [1, Infinity];
  return due;
}

function dueForBudget(facts: Facts, work: Work, call: Call): Due {
  const used = countedCalls(work).length;
  const index = warningIndex(facts, work);
  const due: Due = { budget_warning: [Number(used > index), Number(work.modelCalls.length >= index)] };
  const { storage, history } = facts;
  // A paused leg ends again if a crash or damage has lost its end.
  const mayEndTwice =
    facts.drainOf(work) &&
    (storage.lostWrites(work.thread, history.ended) || storage.wasDamaged(work.thread, history.ended));
  if (used > 0 && call.closings[0])
    due.budget_not_enforced = wasUnenforced(facts, work) ? [1, mayEndTwice ? Infinity : 1] : [0, 0];
  return due;
}

function dueAtEnd(facts: Facts, work: Work, { closings: [closing, again], results: [result] }: Call): Due {
  // Whether it may end twice is `correlation`'s to judge.
  if (!closing || again) return {};
  const { history, storage } = facts;
  const { status } = closing;
  const finished = status === 'completed' || status === 'budget_exhausted';
  const due: Due = {
    agent_completed: onceIf(finished),
    agent_cancelled: onceIf(status === 'cancelled'),
    error: onceIf(!finished && status !== 'cancelled'),
  };
  if (!hasRun(work) || facts.workOf(work.thread).at(-1) !== work) return due;
  if (result?.claim.resumable) return { ...due, resumable: [0, 0] };
  const afterAll = { ms: history.ended.ms + 1, step: history.ended.step + 1 };
  const isOwed =
    result?.claim.resumeStatus !== undefined &&
    !history.capped &&
    history.drains.every(({ ended }) => (ended?.step ?? Infinity) < closing.at.step) &&
    storage.lifeAt(afterAll) === storage.lifeAt(closing.at) &&
    Object.keys(obstaclesAt(facts, work.thread, afterAll)).length === 0;
  return { ...due, resumable: [Number(isOwed), 1] };
}

function falseDetail(facts: Facts, work: Work, event: Call['events'][number]): string | undefined {
  if (event.type === 'resumable') {
    const isEarly = Object.values(obstaclesAt(facts, work.thread, event.at)).includes('sure');
    return isEarly ? 'came while a resume could not work' : undefined;
  }
  if (event.type !== 'error') return undefined;
  const timedOut = work.call?.closings[0]?.status === 'timed_out';
  if (timedOut !== (event.errorType === 'delegate_timeout')) return `had the type ${event.errorType}`;
  const inForce = facts.history.host.budgets && work.budget !== null && isCounted(facts, work);
  return work.modelCalls.length > 0 && event.budgetInForce !== inForce
    ? 'was wrong about whether a budget was in force'
    : undefined;
}

/** Finds a leg whose events do not tell what the world saw. */
export function falseEvent(facts: Facts): Verdict | undefined {
  const waitedFor = new Set(facts.calls.filter(({ kind }) => kind === 'wait').map(({ child }) => child));
  for (const work of facts.legs) {
    const { call, name, accepted } = work;
    if (!call || !accepted) continue;
    const { events, issued } = call;
    const atStart = dueAtStart(facts, work, call, waitedFor.has(work.thread));
    for (const due of [atStart, dueForBudget(facts, work, call), dueAtEnd(facts, work, call)]) {
      for (const type in due) {
        const [least, most] = due[type as keyof Due] as [number, number];
        let count = 0;
        for (const event of events) if (event.type === type) count += 1;
        if (count >= least && count <= most) continue;
        const problem = count < least ? 'was never emitted' : 'was emitted when it was not due';
        return fail(issued.ms, call, `The ${type} event of ${name} ${problem}.`);
      }
    }
    for (const event of events) {
      const problem = falseDetail(facts, work, event);
      if (problem) return fail(event.at.ms, call, `The ${event.type} event of ${name} ${problem}.`);
    }
  }
  return undefined;
}
