import type { Limits } from '../../core/limits.ts';
import { callsOf, type Draft, type Mutation } from '../mutate/draft.ts';
import type { Agent, ScriptedCall, Turn } from '../schema.ts';

// Most programs have limits of their own, which no scenario can tighten. These take the story to the limits instead.

const SECOND = 1000;
/** Of a bound that was not promised, such as the wait before a child goes to the background. */
const USUAL_BOUND_MS = 180_000;
/** `fetch` gives up on a reply that is not streamed after five minutes. */
const LONGEST_UNSTREAMED_MS = 240_000;
/** A longer time was chosen to meet a bound already. */
const SHORT_MS = 60_000;
/** To reach a higher count would make a slow run. */
const HIGHEST_COUNT = 30;

const promisedBy = ({ means }: Draft): Partial<Limits> => means.repertoire.program?.promised ?? {};

function lowCount(draft: Draft, name: keyof Limits): number | undefined {
  const count = promisedBy(draft)[name];
  return count && count <= HIGHEST_COUNT ? count : undefined;
}

/** How many times slower a story of this length must run for one of the program's bounds to fall inside it. */
function slowdown(draft: Draft, lengthMs: number): number {
  const { random } = draft;
  const { timeout, toolTimeout, approvalTimeout, maxWait, roundCap, handOverReserve } = promisedBy(draft);
  const inRoundMs = lengthMs * random.pick([0.2, 0.4, 0.6, 0.8]);
  const aims = [
    [timeout, random.pick([2.5, 5, 8, 13]) * SECOND],
    [toolTimeout, random.pick([1.5, 2.5]) * SECOND],
    [draft.can('approval') && approvalTimeout, 3 * SECOND],
    [maxWait ?? USUAL_BOUND_MS, random.pick([0.5, 1, 2]) * SECOND],
    [roundCap && roundCap - (handOverReserve ?? 0), inRoundMs],
  ] as const;
  const [boundMs, storyMs] = random.pick(aims.filter(([ms]) => ms));
  return Math.max(1, Math.round(Number(boundMs) / storyMs));
}

/** All of the story slows down, so that things keep their order. */
export function stretch(draft: Draft, lengthMs: number): void {
  const { scenario, means } = draft;
  // The limits that it follows were set for the story's own pace.
  if (Object.keys(scenario.limits ?? {}).some((name) => /timeout|Wait|Cap/i.test(name))) return;
  // A framework waits for a tool that ignores its signal, past any bound that falls inside it.
  if (scenario.agents.flatMap(callsOf).some(({ ignoresCancel }) => ignoresCancel)) return;
  const factor = slowdown(draft, lengthMs);
  const slowed = (ms: number): number => (ms < SHORT_MS ? ms * factor : ms);
  const longestMs = means.repertoire.program?.streams ? Infinity : LONGEST_UNSTREAMED_MS;
  draft.changeTurns(1, ({ takes = SECOND }) => ({ takes: Math.min(slowed(takes), longestMs) }));
  draft.changeCalls(1, ({ takes, approval }) => ({
    ...(takes && { takes: slowed(takes) }),
    ...(approval?.takes && { approval: { ...approval, takes: slowed(approval.takes) } }),
  }));
  if (scenario.events)
    scenario.events = scenario.events.map((event) => ({ ...event, at: event.at * factor }));
}

/** More tools are called at once than may run. */
export const queuedTools: Mutation = (draft) => {
  const slots = lowCount(draft, 'maxConcurrentTools');
  if (!slots || !draft.means.repertoire.program?.parallel) return false;
  const count = draft.random.pick([slots + 1, 2 * slots]);
  return draft.changeCalls(0.5, ({ tool, as }) => tool !== undefined && !as && { count });
};

/** Any two of the top agent's delegations come to more children than it may have. */
export const manyChildren: Mutation = (draft) => {
  const most = lowCount(draft, 'maxRoundChildren');
  if (!most || !draft.means.repertoire.program?.parallel) return false;
  const { top, scenario, random } = draft;
  const turn = {
    calls: [{ delegate: (scenario.agents.at(-1) as Agent).id, count: Math.floor(most / 2) + 1 }],
  };
  draft.insert(top, 0, turn, ...(random.chance(0.5) ? [{}] : []), turn);
  return true;
};

/** Two agents pass a task to each other until they are too deep. */
export const endlessChain: Mutation = (draft) => {
  const { scenario, means, random } = draft;
  const { nests = [] } = means.repertoire.program ?? {};
  const leaf = scenario.agents.at(-1) as Agent;
  const isFree = (id: string): boolean => !scenario.agents.some((agent) => agent.id === id);
  const pairs = nests.filter(
    ([above, below]) =>
      above === leaf.id && isFree(below) && nests.some(([from, to]) => from === below && to === above),
  );
  const [, partner] = (lowCount(draft, 'maxDepth') && random.pick(pairs)) || [];
  if (partner === undefined) return false;
  draft.insert(leaf, 0, { calls: [{ delegate: partner }] });
  scenario.agents.push({ id: partner, script: [{ calls: [{ delegate: leaf.id }] }] });
  return true;
};

const childWithTool = ({ scenario }: Draft): Agent | undefined =>
  scenario.agents.slice(1).findLast((agent) => callsOf(agent).some(({ tool }) => tool));

/** A child has more turns than its budget, and one of them fails. Neither that nor a retry may start the count again. */
export const longLoop: Mutation = (draft) => {
  const budget = lowCount(draft, 'maxModelCalls');
  const child = childWithTool(draft);
  if (!budget || !child) return false;
  const calls: ScriptedCall[] = [{ tool: 'search' }];
  const half: Turn = { repeat: Math.ceil(budget * 0.6), calls };
  const fault = draft.random.pick(['empty', 'cut', 'error', 'rate-limit'] as const);
  draft.insert(child, 0, half, { fault, calls }, half);
  return true;
};

/** A child has more helpers than its tree may have, or enough to use up the tree's calls while each keeps to its own. */
export const bigTree: Mutation = (draft) => {
  const { maxTreeModelCalls, maxTreeChildren, maxModelCalls } = promisedBy(draft);
  const [, parent] = draft.scenario.agents;
  const helper = parent && callsOf(parent).find(({ delegate }) => delegate)?.delegate;
  const child = childWithTool(draft);
  if (!parent || !child || child.id !== helper || !draft.means.repertoire.program?.parallel) return false;
  const repeat = Math.min(HIGHEST_COUNT, maxModelCalls ?? Infinity) - 1;
  const byCalls = Math.ceil((maxTreeModelCalls ?? Infinity) / repeat);
  const count = draft.random.pick(
    [byCalls, maxTreeChildren ?? Infinity].filter((each) => each <= HIGHEST_COUNT / 2),
  );
  if (!count || repeat < 1) return false;
  if (count === byCalls) draft.insert(child, 0, { repeat, calls: [{ tool: 'search' }] }, {});
  draft.insert(parent, 0, { calls: [{ delegate: helper, count: count + 1 }] });
  return true;
};

/** A child answers with the last call of its budget, or with the one before. */
export const lastCall: Mutation = (draft) => {
  const budget = lowCount(draft, 'maxModelCalls') ?? 0;
  const child = childWithTool(draft);
  if (budget < 3 || !child) return false;
  draft.insert(child, 0, { repeat: budget - draft.random.pick([1, 1, 2]), calls: [{ tool: 'search' }] }, {});
  return true;
};

/** Answers and results are about as long as they may be. */
export const longTexts: Mutation = (draft) => {
  const chars = promisedBy(draft).maxResultChars;
  if (!chars || chars > 50_000) return false;
  const size = (): number => draft.random.pick([chars - 1, chars + 1, 2 * chars]);
  draft.changeCalls(
    0.3,
    ({ tool, fault, returns }) => tool !== undefined && !fault && !returns && { size: size() },
  );
  return draft.changeTurns(
    0.5,
    ({ calls, says, forges }, isTop) => !isTop && !calls && !says && !forges && { size: size() },
  );
};
