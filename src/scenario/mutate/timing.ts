import { type Limits, limitKinds } from '../../core/limits.ts';
import { type Draft, launches, type Mutation } from './draft.ts';

/** Not those of characters and tokens, which come in hundreds. */
const COUNTS = (Object.keys(limitKinds) as (keyof Limits)[]).filter(
  (name) => limitKinds[name] === 'count' && !/Chars|Tokens/.test(name),
);

/** The round's reserve begins after this long, or less often the round ends then. */
function capRound(draft: Draft, afterMs: number): boolean {
  const { random, scenario } = draft;
  const reserveMs = random.pick([2000, 5000]);
  const before = scenario.limits;
  scenario.limits = { ...before, handOverReserve: reserveMs };
  if (draft.limit('roundCap', afterMs + random.pick([0, reserveMs, reserveMs]))) return true;
  scenario.limits = before;
  return false;
}

/** A child's timeout, a wait's bound or the round's reserve falls at a moment that the run has shown. */
export const aimDeadline: Mutation = (draft) => {
  const { random } = draft;
  const status = random.pick(['timed_out', 'handed_over'] as const);
  const window = draft.windowFor(status);
  if (!window) return false;
  const ms = draft.momentIn(window);
  if (status === 'timed_out') return draft.limit('timeout', ms - window.legMs);
  if (random.chance(0.6)) return draft.limit('maxWait', ms - window.legMs);
  return capRound(draft, ms - window.roundMs);
};

/** A bound on a count is set so low that the run is likely to meet it. */
export const tightenCount: Mutation = (draft) => {
  const { random } = draft;
  return draft.limit(random.pick(COUNTS), 1 + Math.min(random.below(6), random.below(6)));
};

export const tightenRound: Mutation = (draft) => capRound(draft, 500 * (6 + draft.random.below(24)));

export const tightenTimeout: Mutation = (draft) => draft.limit('timeout', 500 * (2 + draft.random.below(10)));

/** An operation is held, or hurried, so that it ends at a chosen moment of something else. */
export const aimOperation: Mutation = (draft) => {
  const { random, landmarks, scenario } = draft;
  const operation = random.pick(landmarks.windows.filter(({ key }) => key));
  if (!operation?.key) return false;
  const other = random.pick(landmarks.windows.filter(({ toMs }) => toMs >= operation.fromMs));
  const aimedMs = Math.max(0, draft.momentIn(other) - operation.fromMs);
  const takes = random.chance(0.6) ? aimedMs : random.pick([3000, 30_000, 200_000]);
  scenario.schedule = { ...scenario.schedule, [operation.key]: { takes, tie: random.below(5) - 2 } };
  return true;
};

/** Writes that take time leave room between a step and its record. */
export const slowStore: Mutation = (draft) => {
  const { scenario, random } = draft;
  if (!draft.can('store')) return false;
  scenario.store = { ...scenario.store, takes: random.pick([100, 400, 400, 1500]) };
  return true;
};

/** A launch that takes time leaves room between a call and its child. */
export const slowLaunch: Mutation = (draft) => {
  const { agent: id, index } = draft.someVisit();
  const { script } = draft.agent(id);
  const turn = script[index];
  if (!turn?.calls?.some(launches) || !draft.can('launch')) return false;
  const takes = draft.random.pick([500, 1500, 5000]);
  const calls = turn.calls.map((call) =>
    launches(call) ? { ...call, start: { ...call.start, takes } } : call,
  );
  script[index] = { ...turn, calls };
  return true;
};
