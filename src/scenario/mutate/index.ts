import type { Limits } from '../../core/limits.ts';
import type { Scenario } from '../schema.ts';
import { borrowCall, borrowLimit, borrowSetting, borrowTurn } from './borrow.ts';
import { addCall, addTurns, aimCall, dropTurn, pushDown } from './calls.ts';
import { Draft, type Means, type Mutation } from './draft.ts';
import { addRound, aimEvent, aimOutage, dropEvent } from './events.ts';
import { UNPLAYED } from './landmarks.ts';
import { aimDeadline, aimOperation, slowLaunch, slowStore, tightenCount } from './timing.ts';

const SHARES: [Mutation, number][] = [
  [aimEvent, 8],
  [aimCall, 5],
  [addTurns, 4],
  [addCall, 2],
  [addRound, 1],
  [aimDeadline, 3],
  [aimOperation, 2],
  [aimOutage, 2],
  [tightenCount, 3],
  [slowStore, 1],
  [slowLaunch, 1],
  [borrowTurn, 3],
  [borrowCall, 4],
  [borrowLimit, 1],
  [borrowSetting, 1],
  [pushDown, 1],
  [dropTurn, 1],
  [dropEvent, 1],
];
const byShare = (shares: typeof SHARES): Mutation[] =>
  shares.flatMap(([mutation, share]) => Array<Mutation>(share).fill(mutation));
const MUTATIONS = byShare(SHARES);
/** Less can be done to a program, so its bugs lie more in how turns and calls go wrong. */
const PROGRAM_MUTATIONS = byShare([...SHARES, [borrowTurn, 12], [borrowCall, 4]]);

/** How many mutations are made at once. */
const STACKS = [2, 3, 4, 6];
const MOST_TRIES = 32;

/** A scenario that did without one of these may need it after a mutation, in order to end. */
const ENDING_BOUNDS: readonly string[] = [
  'roundCap',
  'timeout',
  'storeTimeout',
  'maxModelCalls',
  'maxDepth',
  'maxTreeModelCalls',
  'maxTreeChildren',
  'maxRoundChildren',
] satisfies (keyof Limits)[];

function restoreBounds({ scenario }: Draft): void {
  const given = Object.entries(scenario.limits ?? {});
  const kept = given.filter(([name, value]) => value !== null || !ENDING_BOUNDS.includes(name));
  if (kept.length < given.length) scenario.limits = Object.fromEntries(kept);
}

/** A scenario like this one, which is valid and within the repertoire. Undefined if none came of a few tries. */
export function mutate(original: Scenario, means: Means, landmarks = UNPLAYED): Scenario | undefined {
  const { random, repertoire } = means;
  const mutations = repertoire.program ? PROGRAM_MUTATIONS : MUTATIONS;
  for (let tries = 0; tries < MOST_TRIES; ) {
    const draft = new Draft(original, landmarks, means);
    const wanted = random.pick(STACKS);
    let made = 0;
    while (made < wanted && tries++ < MOST_TRIES) if (random.pick(mutations)(draft)) made++;
    restoreBounds(draft);
    const mutant = made > 0 && draft.finish();
    if (mutant) return mutant;
  }
  return undefined;
}
