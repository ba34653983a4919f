import { groupBy } from '../../support/lists.ts';
import type { ScriptedCall, Turn } from '../schema.ts';
import type { DraftTurn } from './turns.ts';

/** Up to this many like turns in a row keep their own durations. */
const MOST_UNFOLDED = 8;
/** A stretch of tool calls that still takes more lines than this loses its order. */
const MOST_LINES = 16;
const MOST_OUTLIERS = 3;

/** Neighbours that have the same key, together. */
function stretches<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const groups: T[][] = [];
  let previous: unknown;
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined || key !== previous) groups.push([]);
    groups.at(-1)?.push(item);
    previous = key;
  }
  return groups;
}

const groupsOf = <T>(items: T[], keyOf: (item: T) => unknown): T[][] => [...groupBy(items, keyOf).values()];

const callsOf = ({ turn }: DraftTurn): ScriptedCall[] => turn.calls ?? [];
const longest = (calls: ScriptedCall[]): number =>
  calls.reduce((ms, { takes = 0 }) => Math.max(ms, takes), 0);
const lengthMs = (draft: DraftTurn): number => (draft.turn.takes ?? 0) + longest(callsOf(draft));
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const shapeOf = (draft: DraftTurn): string =>
  JSON.stringify(callsOf(draft).map(({ tool, fault }) => [tool, fault]));
const guessesOf = (drafts: DraftTurn[]): string[] =>
  [...new Set(drafts.flatMap(({ guesses }) => guesses))].slice(0, 3);
const repeated = (turn: Turn, repeat: number): Turn =>
  repeat > 1 ? { takes: turn.takes, repeat, ...turn } : turn;

const usesOnlyTools = (draft: DraftTurn): boolean =>
  !draft.turn.fault &&
  callsOf(draft).length > 0 &&
  callsOf(draft).every(({ tool, fault }) => tool && fault !== 'hang');

/** Turns with equally many calls, at their mean. Two lines share the remainder, so the total is exact. */
function averaged(drafts: DraftTurn[], guess: string): DraftTurn[] {
  const count = drafts.length;
  const [commonest] = groupsOf(drafts, shapeOf).reduce((a, b) => (b.length > a.length ? b : a));
  const calls = callsOf(commonest as DraftTurn).map(({ tool, fault }, place) => {
    const takes = Math.floor(sum(drafts.map((draft) => callsOf(draft)[place]?.takes ?? 0)) / count);
    return { tool, takes: takes || undefined, fault };
  });
  const modelMs = sum(drafts.map(lengthMs)) - count * longest(calls);
  const [takes, longer] = [Math.floor(modelMs / count), modelMs % count];
  const guesses = [...guessesOf(drafts), guess];
  const lines = [{ turn: repeated({ takes, calls }, count - longer), guesses }];
  return longer > 0
    ? [...lines, { turn: repeated({ takes: takes + 1, calls }, longer), guesses: [] }]
    : lines;
}

/** Folds turns that are the same in every way. A label that is referred to makes a turn one of a kind. */
function foldEqual(drafts: DraftTurn[]): DraftTurn[] {
  const keyOf = ({ turn }: DraftTurn) => (turn.fault || !turn.calls ? undefined : JSON.stringify(turn));
  return stretches(drafts, keyOf).map((group) => ({
    turn: repeated((group[0] as DraftTurn).turn, group.length),
    guesses: guessesOf(group),
  }));
}

function foldToolTurns(drafts: DraftTurn[]): DraftTurn[] {
  const inOrder = stretches(drafts, shapeOf).flatMap((like) => {
    const exact = foldEqual(like);
    return exact.length > MOST_UNFOLDED
      ? averaged(like, `${like.length} like turns, at their mean durations.`)
      : exact;
  });
  if (inOrder.length <= MOST_LINES) return inOrder;
  const byShape = groupsOf(drafts, shapeOf);
  const keepsNames = byShape.length <= MOST_LINES / 2;
  const how = keepsNames ? 'with these tools' : 'with as many calls, named after the commonest';
  return (keepsNames ? byShape : groupsOf(drafts, (draft) => callsOf(draft).length)).flatMap((group) =>
    averaged(group, `of ${drafts.length} mixed turns, the ${group.length} ${how}, at their mean durations.`),
  );
}

/** The few turns that took far longer than the rest, which may be the incident. */
function outliersOf(drafts: DraftTurn[]): Set<DraftTurn> {
  const sorted = drafts.toSorted((a, b) => lengthMs(b) - lengthMs(a));
  const usual = sorted[MOST_OUTLIERS];
  return new Set(
    sorted.slice(0, MOST_OUTLIERS).filter((draft) => usual && lengthMs(draft) > 5 * lengthMs(usual) + 1_000),
  );
}

/** Folds runs of like turns into `repeat`. The total time and the number of model and tool calls stay the same. */
export function fold(drafts: DraftTurn[]): DraftTurn[] {
  return stretches(drafts, usesOnlyTools).flatMap((stretch) => {
    if (!usesOnlyTools(stretch[0] as DraftTurn)) return foldEqual(stretch);
    const outliers = outliersOf(stretch);
    return stretches(stretch, (draft) => (outliers.has(draft) ? undefined : true)).flatMap(foldToolTurns);
  });
}
