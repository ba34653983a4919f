import type { Call, History, Interlude, Leg, ModelCall, Moment, Operation, Round } from './history.ts';

/** A round, or the leg that a `delegate` or `resume` call asked for, whether or not that started. */
export interface Work {
  /** As a sentence names it. */
  name: string;
  round?: Round;
  call?: Call;
  leg?: Leg;
  parent?: this;
  /** The child's id, or null for the top agent. */
  thread: number | null;
  /** The top-level child whose tree it is in. */
  tree: number | null;
  depth: number;
  /** The target took the call on, and did not refuse it out of hand. */
  accepted: boolean;
  budget: number | null;
  modelCalls: ModelCall[];
  calls: Call[];
}

export function newWork(
  name: string,
  round: Work['round'],
  call: Work['call'],
  parent: Work['parent'],
): Work {
  const thread = call ? (call.child ?? call.id) : null;
  return {
    name,
    round,
    call,
    leg: undefined,
    parent,
    thread,
    tree: parent?.tree ?? thread,
    depth: parent ? parent.depth + 1 : 0,
    accepted: true,
    budget: null,
    modelCalls: [],
    calls: [],
  };
}

/** Worked out apart from the core, so that a mistake there shows here. */
export function budgetOf(
  { limits, calls }: History,
  call: Call,
  caller: Work,
  agentBudgets: Map<string, number | null>,
): number | null {
  if (limits.maxModelCalls === undefined) return null;
  const { child, askedBudget } = call;
  const inherited = caller.round || isByHost(call) ? null : caller.budget;
  const usual = agentBudgets.get(calls[child ?? -1]?.subject ?? '') ?? limits.maxModelCalls ?? inherited;
  if (typeof askedBudget !== 'number' || askedBudget < 1) return usual;
  const ceiling = limits.budgetCeiling === undefined ? usual : limits.budgetCeiling;
  return ceiling !== null && ceiling < askedBudget ? ceiling : askedBudget;
}

/** Its child appeared before the leg had ended. One that appeared later was never run. */
export const hasRun = ({ leg }: Work): boolean =>
  leg !== undefined && leg.started.step < (leg.closings[0]?.at.step ?? Infinity);

/** Its model calls and tool runs. */
export function operationsOf({ modelCalls, calls }: Work): Operation[] {
  const operations: Operation[] = modelCalls.slice();
  for (const { runs } of calls) for (const run of runs) operations.push(run);
  return operations;
}

export const isOpenAt = ({ began, ended }: Operation | Interlude, { step }: Moment): boolean =>
  began.step < step && (ended?.step ?? Infinity) > step;

/** The host made this call itself, so no agent waits for it, and it outlives the work that began its child. */
export const isByHost = (call: Call | undefined): boolean => call?.turn === null;

/** A listener's stop, or the lack of an approver, ended the work while the calls of its reply were being made, before this one. */
export function isUnmade(history: History, call: Call): boolean {
  const { issued, ids, runs, results, lost, asks } = call;
  // A runner may ask only once its tool has suspended.
  const madeMs = asks ? ((results[0]?.at ?? lost)?.ms ?? Infinity) : issued.ms;
  const isCutShort =
    history.listenerStops?.some(({ at }) => at.ms >= issued.ms && at.ms <= madeMs) ||
    lacksApprover(history, call);
  return isCutShort && ids.callId === undefined && runs.length === 0 && !asks?.length;
}

/** It or a call beside it needs approval, and there is nobody to ask. */
export const lacksApprover = ({ host, calls, modelCalls }: History, { turn }: Call): boolean =>
  host.approver === false &&
  (modelCalls[turn ?? -1]?.calls ?? []).some((id) => calls[id]?.asks && !calls[id].arguments);

export const runnerOf = ({ agents }: History, { agent }: ModelCall): string | undefined =>
  agents.find(({ id }) => id === agent)?.runner;

/** A runner made this model call by itself, and not through the core. */
export const isRemote = (history: History, modelCall: ModelCall): boolean =>
  modelCall.viaClient && runnerOf(history, modelCall) === 'remote';

const hasFailed = ({ outcome }: ModelCall): boolean => outcome === 'error' || outcome === 'rate-limit';

/** A try that failed and was made again. It leaves no text and no record. */
export const wasRetried = (modelCall: ModelCall, own: readonly ModelCall[]): boolean =>
  modelCall.viaClient && hasFailed(modelCall) && modelCall !== own.at(-1);

/** A client holds its slot between two tries. This runner gives it up, and queues again at once. */
export const queuesAgain = (history: History, modelCall: ModelCall): boolean =>
  hasFailed(modelCall) && runnerOf(history, modelCall) === 'retries';

/** When an agent began the turn that this request belongs to. */
export const turnBegan = ({ firstTry, began }: ModelCall): Moment => firstTry ?? began;

/** When the target stopped waiting for it. */
export const releasedMs = ({ aborted, ended }: Operation): number => (aborted ?? ended)?.ms ?? Infinity;

export const isDraining = ({ drains }: History, moment: Moment): boolean =>
  drains.some((drain) => isOpenAt(drain, moment));
