import type { Facts } from '../../history/facts.ts';
import type { Call, ModelCall } from '../../history/history.ts';
import { isDraining, lacksApprover, releasedMs, type Work } from '../../history/work.ts';
import { agentOf, type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import { leftBy } from '../evidence/background.ts';
import { capMs, reserveMs } from '../evidence/bounds.ts';
import { coveredMs, dueAfterMs, frozenSpans, inOrder, queuedSpans, type Span } from '../evidence/delays.ts';
import { isCalledOff, isEndless, isSpent, isUnwanted, wasSilent } from '../evidence/grounds.ts';
import { answersOf, isAnswered, reportedEnd } from '../evidence/results.ts';
import { ALLOWANCE_MS, BACK_OFF_MS, type Exempt } from '../exemptions.ts';

/** The fewest turns that a framework gives an agent by default. */
const FEWEST_TURNS = 5;

/** When the target cut an agent's work short, unless it answered or its model failed. */
function cutMs(facts: Facts, work: Work): number | undefined {
  const end = reportedEnd(facts, work);
  const last = work.modelCalls.findLast(({ began }) => began.step < (end?.step ?? Infinity));
  if (!last || answersOf(work, end).length > 0) return undefined;
  const { aborted } = last;
  // A drain aborts a model call only so that the next host can make it again.
  if (aborted && isDraining(facts.history, aborted)) return end?.ms;
  if (last.aborted) return Math.min(last.aborted.ms, end?.ms ?? Infinity);
  const isWhole = last.outcome === 'calls' && last.fault !== 'cut-calls';
  const hasFailed = !isWhole && (last.ended?.step ?? Infinity) < (end?.step ?? Infinity);
  // Nobody may ever ask after a child in the background, which has then had the whole run to go on.
  const isForgotten = !facts.history.target.contract && !facts.history.capped && leftBy(work);
  return hasFailed ? undefined : (end ?? (isForgotten ? facts.history.ended : undefined))?.ms;
}

const hadGround = (facts: Facts, work: Work, ms: number, exempt: Exempt): boolean =>
  isSpent(facts, work) || wasSilent(facts, work, exempt) || isUnwanted(facts, work, ms, exempt);

const lastCalls = ({ history }: Facts, { modelCalls }: Work): Call[] =>
  (modelCalls.at(-1)?.calls ?? []).map((id) => history.calls[id] as Call);

const hasFailed = (facts: Facts, call: Call): boolean => {
  const run = call.runs.at(-1);
  const child = call.kind === 'tool' ? undefined : facts.subjectOf(call);
  if (child) return answersOf(child).length === 0 && child.modelCalls.at(-1)?.outcome !== null;
  return run !== undefined && (run.ok === false || run.aborted !== null);
};

const killedChild: Clause = (facts, exempt) =>
  firstOf(facts.history.invalidRequests.length > 0 ? [] : facts.legs, (work) => {
    const { call, modelCalls, budget } = work;
    const used = modelCalls.findIndex(({ wrapUp }) => wrapUp);
    const wrapUpMs = modelCalls[used]?.began.ms;
    const ms = wrapUpMs ?? cutMs(facts, work);
    // A budget may count its wrap-up or not.
    if (
      ms === undefined ||
      (used >= 0 && used + 1 >= (budget ?? Infinity)) ||
      hadGround(facts, work, ms, exempt)
    )
      return undefined;
    if (isEndless(facts, work) && exempt('endless-work')) return undefined;
    if (lastCalls(facts, work).some((own) => hasFailed(facts, own)) && exempt('failed-tool'))
      return undefined;
    const cut = modelCalls.at(-1)?.aborted ? 'stopped' : 'given up on';
    const how = used < 0 ? cut : 'made to wrap up';
    const count = used < 0 ? modelCalls.filter(({ began }) => began.ms <= ms).length : used;
    const after = `after ${count} model call${count === 1 ? '' : 's'}`;
    return harmAt(
      ms,
      call,
      `${agentOf(work)} was ${how} ${after}, although it was healthy and inside its limits`,
    );
  });

/** The provider turns a request away before it has sent anything, and would take the next. */
const PASSING_FAULTS = ['rate-limit', 'overloaded', 'error'];

/** Tries that are closer together than this all meet the same trouble. */
const LEAST_PAUSE_MS = 250;

const missedRetry: Clause = (facts, exempt) =>
  firstOf(facts.history.target.contract || facts.history.capped ? [] : facts.allWork, (work) => {
    const { modelCalls } = work;
    const from =
      modelCalls.findLastIndex(({ fault, aborted }) => aborted || !PASSING_FAULTS.includes(fault ?? '')) + 1;
    const [before, tries] = [modelCalls[from - 1], modelCalls.slice(from)];
    const last = tries.at(-1);
    if (!last?.ended || last.wrapUp || before?.fault || before?.aborted || isSpent(facts, work))
      return undefined;
    const pausedMs = tries
      .slice(1)
      .reduce((ms, { began }, at) => ms + began.ms - releasedMs(tries[at] as ModelCall), 0);
    const givenUpMs = Math.min(reportedEnd(facts, work)?.ms ?? Infinity, last.ended.ms + BACK_OFF_MS);
    if (pausedMs >= LEAST_PAUSE_MS || isUnwanted(facts, work, givenUpMs, () => true) || exempt('no-retry'))
      return undefined;
    const how = tries.length > 1 ? 'was tried again only with no pause' : 'was not tried again';
    return harmAt(last.ended.ms, work.call, `a model call of ${agentOf(work)} failed, and ${how}`);
  });

/** An agent whose task alone would have fitted is not to be lost to the size of its own transcript. */
const contextFull: Clause = (facts, exempt) =>
  firstOf(facts.history.contextWindow && !facts.history.capped ? facts.allWork : [], (work) => {
    const last = work.modelCalls.at(-1);
    if (last?.outcome !== 'too-long' || !last.taskFits) return undefined;
    // Whatever ended it while the host summed up is judged by itself.
    const summary = facts.history.sideCalls[last.summary ?? -1];
    if (summary?.aborted || facts.history.crashes.some(({ ms }) => ms === summary?.ended?.ms))
      return undefined;
    const { ms } = reportedEnd(facts, work) ?? last.began;
    if (isUnwanted(facts, work, ms, exempt) || isDraining(facts.history, last.began)) return undefined;
    const tokens = last.inputTokens.toLocaleString('en');
    return harmAt(
      last.began.ms,
      work.call,
      `the provider refused a request of ${tokens} tokens as too long, and ${agentOf(work)} never went on`,
    );
  });

/** A bound that ends a child may count a freeze of the host for this share of itself, since timers cannot see one. */
const FREEZE_SHARE = 0.2;

/** Time in a queue for the provider, or with the host frozen, is not the child's. */
const killedByDelay: Clause = (facts) => {
  const { history } = facts;
  const { timeout, firstUpdateTimeout, maxConcurrentModelCalls } = history.limits;
  const frozen = frozenSpans(history);
  const isEarly = (spans: Span[], fromMs: number, toMs: number, boundMs: number): boolean =>
    toMs - fromMs >= boundMs &&
    toMs - fromMs - coveredMs(spans, fromMs, toMs) <
      boundMs - Math.ceil(boundMs * FREEZE_SHARE) * frozen.length;
  return firstOf(maxConcurrentModelCalls || frozen.length > 0 ? facts.legs : [], (work) => {
    const { call, modelCalls } = work;
    const [closing] = call?.closings ?? [];
    const last = modelCalls.at(-1);
    if (!call || !closing || history.drains.length > 0) return undefined;
    const { ms } = closing.at;
    const wasEarly =
      closing.status === 'timed_out'
        ? isEarly(inOrder(queuedSpans(facts, work).concat(frozen)), call.issued.ms, ms, timeout ?? Infinity)
        : closing.status === 'stalled' &&
          last?.streamed === true &&
          last.aborted !== null &&
          ms - last.began.ms < (history.limits.thinkTimeout ?? Infinity) &&
          isEarly(frozen, last.heardMs, ms, firstUpdateTimeout ?? Infinity);
    const why = 'for time in which it had waited for a provider slot, or the host had been frozen';
    return wasEarly && harmAt(ms, call, `${agentOf(work)} was ended as ${closing.status}, ${why}`);
  });
};

const killedTool: Clause = (facts, exempt) =>
  firstOf(facts.calls, (call) => {
    const run = call.runs.at(-1);
    if (!run?.aborted) return undefined;
    const { ms } = run.aborted;
    const work = facts.actorOf(call);
    if (
      ms - run.began.ms >= (facts.history.limits.toolTimeout ?? Infinity) ||
      isUnwanted(facts, work, ms, exempt)
    )
      return undefined;
    // The end of a round is `lost-round`'s to judge.
    if ((work.round?.ended?.ms ?? Infinity) <= ms || (work.call?.closings[0]?.at.ms ?? Infinity) <= ms)
      return undefined;
    if ((run.endless || isEndless(facts, work)) && exempt('endless-work')) return undefined;
    return harmAt(
      ms,
      call,
      `the tool call "${call.name}" was stopped, although it was healthy and inside its limits`,
    );
  });

/** When a call that needs approval and never ran was given up, if nothing gave a ground for that. */
function droppedMs(facts: Facts, call: Call, exempt: Exempt): number | undefined {
  if (!call.asks || call.arguments || call.runs.length > 0) return undefined;
  const { history, storage } = facts;
  const work = facts.actorOf(call);
  const at = call.asks.at(-1)?.aborted ?? call.results[0]?.at ?? call.lost ?? reportedEnd(facts, work);
  if (!at || (isDraining(history, at) && exempt('unsteady-host'))) return undefined;
  if (storage.wasLetDown(work.thread, call.issued, at) && exempt('store-down')) return undefined;
  if (isUnwanted(facts, work, at.ms, exempt)) return undefined;
  const beside = (history.modelCalls[call.turn ?? -1]?.calls ?? []).map((id) => history.calls[id] as Call);
  // A framework may end a run at its last step, or at the failure of another call, before it has asked.
  if (isSpent(facts, work) || (beside.some((other) => hasFailed(facts, other)) && exempt('failed-tool')))
    return undefined;
  return at.ms;
}

const unseenRequest: Clause = (facts, exempt) =>
  firstOf(facts.calls, (call) => {
    const ms = call.asks?.length === 0 ? droppedMs(facts, call, exempt) : undefined;
    return (
      ms !== undefined &&
      harmAt(ms, call, `"${call.name}" was given up, and nobody had been asked to approve it`)
    );
  });

const ignoredApproval: Clause = (facts, exempt) =>
  firstOf(facts.calls, (call) => {
    const ask = call.asks?.at(-1);
    const ms = ask && (ask.approved || ask.aborted) ? droppedMs(facts, call, exempt) : undefined;
    if (!ask || ms === undefined || ms - ask.began.ms >= (facts.history.limits.approvalTimeout ?? Infinity))
      return undefined;
    if (ask.endless && exempt('endless-work')) return undefined;
    const why = ask.approved ? 'the person had approved it' : 'the person still had time to answer';
    return harmAt(ms, call, `"${call.name}" was given up, although ${why}`);
  });

const lostRound: Clause = (facts, exempt) =>
  firstOf(facts.history.invalidRequests.length > 0 ? [] : facts.rounds, (work) => {
    const { modelCalls, name } = work;
    // What an earlier round left behind may fail this one before its first request.
    const unaskedMs =
      modelCalls.length === 0 && work.round?.outcome === 'failed' ? work.round.ended?.ms : undefined;
    const ms = isAnswered(facts, work) ? undefined : (cutMs(facts, work) ?? unaskedMs);
    if (ms === undefined || work.round?.outcome === 'drained' || hadGround(facts, work, ms, exempt))
      return undefined;
    if (modelCalls.at(-1)?.endless && exempt('endless-work')) return undefined;
    const hasPolled = modelCalls.length >= FEWEST_TURNS && modelCalls.filter(({ poll }) => poll).length > 1;
    if (hasPolled && exempt('polling')) return undefined;
    const calls = lastCalls(facts, work);
    if (calls.some((call) => call.handoff && facts.subjectOf(call)?.leg) && exempt('handed-off'))
      return undefined;
    const culprit = calls.find((call) => hasFailed(facts, call)) ?? calls[0];
    return harmAt(ms, culprit, `${name} ended with no answer, although the top agent's model was healthy`);
  });

/** Whether a limit on depth or numbers that the target promised left no room for one more child. */
function isFull(facts: Facts, { call, parent, depth, tree }: Work): boolean {
  const { maxDepth, maxRoundChildren, maxTreeChildren, maxConcurrentModelCalls } = facts.history.limits;
  if (!call || !parent) return false;
  // A list of tasks may be refused whole.
  const others = (allWork: readonly Work[]): number =>
    allWork.filter((other) => other.call !== call).length + (call.batch ?? 1) - 1;
  const isAtWork = (other: Work): boolean =>
    other.leg !== undefined &&
    (other.call?.issued.ms ?? 0) <= call.issued.ms &&
    (other.modelCalls.at(-1)?.ended?.ms ?? Infinity) >= call.issued.ms;
  return (
    depth > (maxDepth ?? Infinity) ||
    (parent.round
      ? others(facts.legsUnder(parent)) >= (maxRoundChildren ?? Infinity)
      : others(facts.legsInTree(tree)) >= (maxTreeChildren ?? Infinity)) ||
    (typeof maxConcurrentModelCalls === 'number' &&
      facts.legs.filter(isAtWork).length >= maxConcurrentModelCalls)
  );
}

/** Whether the script asked for a child that can exist, and the host did nothing to keep it from starting. */
function isValid(facts: Facts, call: Call): boolean {
  const { host, modelCalls } = facts.history;
  const { kind, subject, askedBudget: asked, launch, turn } = call;
  const isBudget = asked === undefined || asked === null || (Number.isInteger(asked) && Number(asked) >= 0);
  const isWanted =
    kind === 'delegate' &&
    facts.delegatesOf(facts.actorOf(call)).has(subject) &&
    !facts.wasRemoved(subject, call.issued) &&
    !modelCalls[turn ?? -1]?.aborted;
  const isWhole = !call.arguments && !modelCalls[turn ?? -1]?.fault;
  return isWanted && isWhole && isBudget && !launch && host.context && host.ids;
}

const refusedDelegation: Clause = (facts, exempt) =>
  firstOf(facts.history.invalidRequests.length > 0 ? [] : facts.legs, (work) => {
    const { call, leg, parent, name } = work;
    if (!call || !parent || leg || !isValid(facts, call) || lacksApprover(facts.history, call))
      return undefined;
    const { history } = facts;
    // With no outcome, it is refused once its parent has polled for it in vain.
    const lastWord = facts.deliveriesAbout(work).at(-1)?.result.at;
    const isPolled =
      lastWord &&
      lastWord.ms > dueAfterMs(frozenSpans(history), call.issued.ms, ALLOWANCE_MS) &&
      !history.capped;
    const end =
      reportedEnd(facts, work) ??
      (isPolled && !isCalledOff(facts, work, history.ended.ms) ? lastWord : undefined);
    if (!end || isFull(facts, work) || isSpent(facts, parent) || isSpent(facts, work)) return undefined;
    // A parent may end at once because it was refused, which is no ground. One that is cancelled is judged itself.
    const mayBeUnwanted = end.ms > call.issued.ms || parent.call?.closings[0]?.status === 'cancelled';
    if (isCalledOff(facts, work, end.ms) || (mayBeUnwanted && isUnwanted(facts, work, end.ms, exempt)))
      return undefined;
    const isUnstored = [parent, work].some(({ thread }) =>
      facts.storage.wasLetDown(thread, call.issued, end),
    );
    if (isUnstored && exempt('store-down')) return undefined;
    // A child that could not be given its whole time may be turned away.
    const { timeout, roundCap } = history.limits;
    const neededMs = reserveMs(history) + (timeout && timeout < (roundCap ?? 0) ? timeout : 0);
    if (end.ms >= capMs(facts, work) - neededMs && exempt('out-of-time')) return undefined;
    const said = JSON.stringify(facts.deliveriesAbout(work).at(-1)?.result.text.slice(0, 120));
    return harmAt(
      end.ms,
      call,
      `no child had started for the valid delegation ${name}, and the model was told ${said}`,
    );
  });

/** A limit on calls of tools has no promise. One that strikes an agent's first call this early must be named. */
const FEWEST_TOOL_RUNS = 5;
const NAMES_LIMIT = /limit|budget|quota|allow|max|too many|no more|used (up|all)|exhausted|exceeded/i;

const refusedTool: Clause = (facts, exempt) => {
  const { target, modelCalls, invalidRequests } = facts.history;
  if (target.contract || invalidRequests.length > 0) return undefined;
  const ran = facts.calls.filter(({ runs }) => runs.length > 0);
  return firstOf(facts.calls, (call) => {
    const { kind, name, runs, shown } = call;
    if (kind !== 'tool' || !shown || runs.length > 0) return undefined;
    const turn = modelCalls[call.turn ?? -1];
    if (call.reads || turn?.fault || turn?.aborted) return undefined;
    const work = facts.actorOf(call);
    // One odd call may spoil the whole turn.
    const isSpoilt = work.calls.some(
      (other) =>
        other.turn === call.turn && (other.arguments || other.missing || other.asks || other.handoff),
    );
    if (isSpoilt || isSpent(facts, work) || isUnwanted(facts, work, shown.at.ms, () => true))
      return undefined;
    const mayBeLimited =
      ran.length >= FEWEST_TOOL_RUNS ||
      ran.some((other) => facts.actorOf(other).thread === work.thread || NAMES_LIMIT.test(shown.text));
    if (mayBeLimited && exempt('tool-limit')) return undefined;
    const said = JSON.stringify(shown.text.slice(0, 120));
    return harmAt(
      shown.at.ms,
      call,
      `the valid tool call "${name}" never ran, and the model was told ${said}`,
    );
  });
};

/** Healthy work that is inside its limits is started, and is left to finish. */
export const noFalseKill: Invariant = {
  clauses: {
    'refused-delegation': refusedDelegation,
    'refused-tool': refusedTool,
    'unseen-request': unseenRequest,
    'ignored-approval': ignoredApproval,
    'context-full': contextFull,
    'lost-round': lostRound,
    'killed-child': killedChild,
    'missed-retry': missedRetry,
    'killed-by-delay': killedByDelay,
    'killed-tool': killedTool,
  },
  otherwise: ({ deliveries, legs }) => exercisedIf(deliveries.length > 0 || legs.some(({ leg }) => leg)),
};
