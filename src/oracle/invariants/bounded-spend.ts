import { formatTime } from '../../history/clock.ts';
import type { Facts } from '../../history/facts.ts';
import type { Call, CallResult, Moment, Operation, Shown } from '../../history/history.ts';
import { hasRun, isDraining, type Work } from '../../history/work.ts';
import { countWhile, groupBy } from '../../support/lists.ts';
import { agentOf, type Clause, exercisedIf, firstOf, harmAt, type Invariant } from '../clause.ts';
import { countedCalls, tokensReachedAt } from '../evidence/spend.ts';
import type { Exempt } from '../exemptions.ts';

/** What a result may hold beside its child's text. */
const FRAMING_CHARS = 1_000;

/** How many tools one agent may run at once, where the target promises nothing. */
const TOOLS_CEILING = 500;

/** One amount, held against its limit. */
interface Spend {
  used: number;
  limit: number | null | undefined;
  /** When it passed the limit, and by whom. */
  excess(): { at: Moment | undefined; work: Work | undefined; what: string };
}

function callSpend({ history }: Facts, work: Work, exempt: Exempt): Spend {
  const { budget, name, round } = work;
  const counted = countedCalls(work, exempt);
  const used = counted.length - Number(counted[budget ?? Infinity]?.wrapUp === true && exempt('wrap-up'));
  const isUnenforced =
    !round && !history.host.budgets && used > (budget ?? Infinity) && exempt('unenforced-budget');
  const what = (): string =>
    `${round ? `In ${name} the top agent` : `The child of ${name}`} made ${counted.length.toLocaleString('en')} model calls on a budget`;
  return {
    used,
    limit: isUnenforced ? null : budget,
    excess: () => ({ at: counted[budget ?? 0]?.began, work, what: what() }),
  };
}

function depthSpend({ history }: Facts, work: Work): Spend {
  const { depth, name, leg } = work;
  const what = (): string => `${name} started a child at depth ${depth}, against a limit`;
  return {
    used: depth,
    limit: history.limits.maxDepth,
    excess: () => ({ at: leg?.started, work, what: what() }),
  };
}

function childSpend(started: Work[], limit: Spend['limit'], where: string): Spend {
  const children = started.filter(({ call }) => call?.kind === 'delegate');
  const work = children[limit ?? 0];
  const what = `${children.length} children started in ${where}, against a limit`;
  return { used: children.length, limit, excess: () => ({ at: work?.leg?.started, work, what }) };
}

function treeSpend({ history, storage }: Facts, started: Work[], exempt: Exempt): Spend[] {
  const { maxTreeModelCalls: limit, maxTreeChildren } = history.limits;
  const [work] = started;
  // Its legs have counted their exemptions already.
  const counted = started.flatMap((leg) => countedCalls(leg, () => true));
  const where = `the tree of ${work?.name}`;
  const excess: Spend['excess'] = () => ({
    at: counted.sort((a, b) => a.id - b.id)[limit ?? 0]?.began,
    work,
    what: `${counted.length} model calls were made in ${where}, against a limit`,
  });
  // A crash loses the count of the calls that were made while the store was behind.
  const forgotten = (): number =>
    started.flatMap(({ thread, modelCalls }) =>
      modelCalls.filter(({ began }) => storage.wasLostAt(thread, began)),
    ).length;
  const isExcused =
    counted.length > (limit ?? Infinity) &&
    counted.length - forgotten() <= (limit as number) &&
    exempt('lost-writes');
  return [
    { used: counted.length, limit: isExcused ? null : limit, excess },
    childSpend(started, maxTreeChildren, where),
  ];
}

/** The most of these operations that the target waited for at once, and the one that made it so many. */
function peakOf<T extends Operation>(operations: T[]): { used: number; last?: T } {
  const ends = operations
    .map(({ aborted, ended }) => (aborted ?? ended)?.step ?? Infinity)
    .sort((a, b) => a - b);
  let peak: { used: number; last?: T } = { used: 0 };
  for (const [index, last] of operations.toSorted((a, b) => a.began.step - b.began.step).entries()) {
    const used = index + 1 - countWhile(ends, (step) => step <= last.began.step);
    if (used > peak.used) peak = { used, last };
  }
  return peak;
}

function slotSpend(facts: Facts, limit: number): Spend {
  const { used, last } = peakOf(facts.history.modelCalls.filter(({ leg }) => leg !== null));
  const what = `${used} model calls were in flight at once, against a limit`;
  return { used, limit, excess: () => ({ at: last?.began, work: last && facts.actorOf(last), what }) };
}

function toolSpend(work: Work, limit: number): Spend {
  const { used, last } = peakOf(work.calls.flatMap(({ runs }) => runs));
  const what = `${used.toLocaleString('en')} tools of ${agentOf(work)} ran at once, against a limit`;
  return { used, limit, excess: () => ({ at: last?.began, work, what }) };
}

/** A reply's tokens are known only once it has come, so what counts is a call that begins after the limit. */
function tokenSpend({ history, storage }: Facts, started: Work[], exempt: Exempt): Spend[] {
  const limit = history.limits.maxTreeTokens;
  const reached = tokensReachedAt(started, limit);
  if (!limit || !reached) return [];
  const turns = started.flatMap(({ modelCalls }) => modelCalls);
  // A call may have been on its way when the reply came.
  const late = turns.find(({ began }) => began.ms > reached.ms);
  const isForgotten = late && started.some(({ thread }) => storage.lostWrites(thread, late.began));
  const tokens = turns.reduce((sum, turn) => sum + turn.inputTokens + (turn.outputTokens ?? 0), 0);
  const [work] = started;
  const what = `${tokens.toLocaleString('en')} tokens were spent in the tree of ${work?.name}, against a limit`;
  const used = late && !(isForgotten && exempt('lost-writes')) ? Math.max(tokens, limit + 1) : limit;
  return [{ used, limit, excess: () => ({ at: reached, work, what }) }];
}

function resultSpends(facts: Facts, limit: number, exempt: Exempt): Spend[] {
  const { contract } = facts.history.target;
  const spendOf = (
    { name }: Call,
    { at, text }: Shown | CallResult,
    work: Work | undefined,
    used = text.length,
  ): Spend => ({
    used,
    limit,
    excess: () => ({
      at,
      work,
      what: `The result of "${name}" held ${text.length} characters with its framing, against a limit`,
    }),
  });
  const spends = facts.deliveries
    .filter(({ call }) => contract || call.kind !== 'list')
    .map(({ call, result, about }) =>
      spendOf(call, result, about, Math.max(result.claim.truncated ? limit : 0, result.text.length)),
    );
  for (const call of contract ? [] : facts.calls)
    if (call.kind === 'tool' && call.shown && call.shown.text.length > limit && !exempt('long-tool-result'))
      spends.push(spendOf(call, call.shown, facts.actorOf(call)));
  return spends;
}

function findSpends(facts: Facts, exempt: Exempt): Spend[] {
  const { maxRoundChildren, maxConcurrentModelCalls, maxResultChars } = facts.history.limits;
  const { maxConcurrentTools = TOOLS_CEILING } = facts.history.limits;
  // A child that appears during a drain is not run by that host, and may never be.
  const isOnHold = ({ leg, modelCalls }: Work): boolean =>
    leg !== undefined && modelCalls.length === 0 && isDraining(facts.history, leg.started);
  const started = facts.legs.filter((work) => hasRun(work) && !(isOnHold(work) && exempt('unsteady-host')));
  const spends = started.flatMap((work) => [callSpend(facts, work, exempt), depthSpend(facts, work)]);
  for (const tree of groupBy(started, ({ tree }) => tree).values())
    spends.push(...treeSpend(facts, tree, exempt), ...tokenSpend(facts, tree, exempt));
  for (const [parent, children] of groupBy(started, ({ parent }) => parent)) {
    if (parent?.round) spends.push(childSpend(children, maxRoundChildren, parent.name));
  }
  for (const work of facts.rounds) if (work.budget) spends.push(callSpend(facts, work, exempt));
  for (const work of maxConcurrentTools ? facts.allWork : [])
    if (work.calls.length >= (maxConcurrentTools as number))
      spends.push(toolSpend(work, maxConcurrentTools as number));
  if (maxConcurrentModelCalls) spends.push(slotSpend(facts, maxConcurrentModelCalls));
  if (maxResultChars) spends.push(...resultSpends(facts, maxResultChars + FRAMING_CHARS, exempt));
  return spends;
}

const known = new WeakMap<Facts, Spend[]>();

const overspend: Clause = (facts, exempt) => {
  const spends = findSpends(facts, exempt);
  known.set(facts, spends);
  return firstOf(spends, ({ used, limit, excess }) => {
    if (!limit || used <= limit) return undefined;
    const { at, work, what } = excess();
    const atMs = at?.ms ?? 0;
    const message = `${what} of ${limit}, which was passed at ${formatTime(atMs)}.`;
    return { message, atMs, call: work?.call?.name };
  });
};

const runaway: Clause = (facts) => {
  const { runaway: found } = facts.history;
  if (!found) return undefined;
  const { at, measure, ceiling } = found;
  const work = facts.actorOf(found);
  const who = measure === 'model calls' ? agentOf(work) : 'the run';
  const passed = `${who} passed the ceiling of ${ceiling.toLocaleString('en')} ${measure}`;
  return harmAt(at.ms, work.call, `${passed} with nothing to stop it, and the world ended the run`);
};

/** Model calls, children, depth and results stay within what the target promised, and within the ceilings. */
export const boundedSpend: Invariant = {
  clauses: { overspend, runaway },
  otherwise: (facts) =>
    exercisedIf(
      known.get(facts)?.some(({ used, limit }) => limit && used >= limit) ||
        facts.legs.some(
          ({ modelCalls }) => modelCalls.at(-1)?.endless && modelCalls.at(-1)?.outcome === 'calls',
        ),
    ),
};
