import { isPlainCore, type Repertoire } from '../../scenario/generate/repertoire.ts';
import type { Means } from '../../scenario/mutate/draft.ts';
import { mutate } from '../../scenario/mutate/index.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { story } from '../../scenario/story/index.ts';
import { sequel } from '../../scenario/story/sequel.ts';
import { deriveSeed, Random } from '../../sim/random.ts';
import { ROTATION } from '../../sim/strategies/rotation.ts';
import type { PlayOptions } from '../../world/play.ts';
import { type Order, ripeness } from '../guide/guide.ts';
import { behaviour, word } from '../guide/hash.ts';
import { endlessLoop } from './audition.ts';
import { isCorner, Starts } from './starts.ts';

const MOST_OPERATIONS = 20_000;
/** About one run in this many tests a claim that a child is resumable. */
const PROBE_PERIOD = 8;
/** The share of fresh starts that are stories. A program has few of the things that a story is made of. */
const STORY_SHARE = { young: 1, ripe: 0.6, program: 0.4 };
/** Short stories find a shallow bug soonest, and long ones find more in as many runs. */
const STORY_GROWTH = { runsPerTurn: 30, mostTurns: 5 };
/** Of the other fresh starts. */
const BUILT_IN_SHARE = 0.4;
/** One run in this many is the next built-in scenario, until each has had its turn. They are short, and full of edges. */
const TOUR_PERIOD = { core: 2, other: 3 };
/** Shards take the runs in turn, so the tour moves on by a place this often, or one shard would get all of it. */
const TOUR_SHIFT_RUNS = 42;
/** The share of runs whose timing a strategy chooses. Stories and mutants mostly keep the timing that they were aimed by. */
const RETIMED = { aimed: 0.1, other: 0.3 };

/** Each strategy as often as it has earned in `explore`. */
const STRATEGIES = ROTATION.flatMap(({ share }, slot) => Array<number>(Math.ceil(2 * share)).fill(slot));

export interface Case {
  scenario: Scenario;
  options: PlayOptions;
  /** There is nothing to shrink. */
  minimal?: boolean;
  /** It is not to be mutated. */
  final?: boolean;
}

/** What each run of a campaign is. It follows from the seed, the order, and how often each behaviour was `seen`. */
export function casesOf(
  seed: number,
  repertoire: Repertoire,
  given: readonly Scenario[],
): (order: Order, seen?: Uint8Array) => Case {
  const starts = new Starts(seed, repertoire);
  const tourPeriod = isPlainCore(repertoire) ? TOUR_PERIOD.core : TOUR_PERIOD.other;
  const firstTurn = deriveSeed(seed, -1) % 100_000;

  function storyShare(nth: number): number {
    const { young, ripe, program } = STORY_SHARE;
    return repertoire.program ? program : young + (ripe - young) * ripeness(nth);
  }

  function otherStart(run: number, means: Means, random: Random): Scenario {
    const file = random.chance(BUILT_IN_SHARE) && random.pick(starts.files.filter((each) => !isCorner(each)));
    const start = (file && starts.builtIn(file, random)) || starts.generated(run);
    return (random.chance(0.5) && mutate(start, means)) || start;
  }

  return ({ run, nth = run, parent }, seen) => {
    const runSeed = deriveSeed(seed, 2 * run);
    const random = new Random(runSeed);
    const caseOf = (scenario: Scenario, retimedShare: number, maxOperations?: number): Case => {
      const search = (firstTurn + run) * ROTATION.length + random.pick(STRATEGIES);
      const probes = runSeed % PROBE_PERIOD === 0 ? 1 : 0;
      return {
        scenario,
        options: {
          seed: runSeed,
          search: random.chance(retimedShare) ? search : undefined,
          probes,
          maxOperations,
        },
      };
    };
    const means: Means = {
      random,
      repertoire,
      donors: starts.donors(nth),
      timesSeen: (what, { state }) => seen?.[behaviour(word(what), state)] ?? 0,
    };

    const isTour = given.length === 0 && (run + Math.floor(run / TOUR_SHIFT_RUNS)) % tourPeriod === 1;
    const file = isTour && starts.files[Math.floor(run / tourPeriod)];
    const toured = file && starts.builtIn(file, random);
    if (toured)
      return { ...caseOf(sequel(toured, means) ?? toured, 0, MOST_OPERATIONS), final: isCorner(file) };
    if (parent) {
      const mutant = mutate(parent.scenario, means, parent.landmarks);
      return caseOf(mutant ?? parent.scenario, mutant ? RETIMED.aimed : 1, MOST_OPERATIONS);
    }
    if (given.length > 0) return caseOf(given[run % given.length] as Scenario, run < given.length ? 0 : 1);
    // A loop that is slow to end is played once, and generated no more.
    const loop = run === 0 && repertoire.program?.endsLoops === false && endlessLoop(repertoire);
    if (loop) return { ...caseOf(loop, 0), minimal: true };
    const extraTurns = Math.min(STORY_GROWTH.mostTurns, Math.floor(nth / STORY_GROWTH.runsPerTurn));
    const told = random.chance(storyShare(nth)) && story(means, extraTurns);
    if (told) return caseOf(told, RETIMED.aimed, MOST_OPERATIONS);
    return caseOf(otherStart(run, means, random), RETIMED.other, MOST_OPERATIONS);
  };
}
