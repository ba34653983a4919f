import { deriveSeed, Random } from '../../sim/random.ts';
import { countWhile } from '../../support/lists.ts';
import type { CheckResult } from '../result.ts';
import { Corpus } from './corpus.ts';
import type { Finding, Parent } from './finding.ts';
import { BEHAVIOURS } from './hash.ts';

/** The other runs start afresh, from a story or from a given, built-in or generated scenario. */
const MUTANT_SHARE = 0.7;
const HALF_RIPE_RUNS = 3000;
/** The search forgets its corpus this often. That frees it from old favourites, and bounds what `--only` repeats. */
const ERA_RUNS = 32_768;
const GENERATION = { least: 8, most: 2048, shareOfEarlierRuns: 1 / 8 };
const GROWTH_POINTS = 10;

/** A run to make. Without a parent it starts afresh. */
export interface Order {
  run: number;
  /** Its place among its shard's runs, where there are shards. */
  nth?: number;
  parent?: Parent;
}

/** From 0 towards 1 over an era. Stories find most bugs soonest, so other runs come in as those show less that is new. */
export function ripeness(nth: number): number {
  const age = nth % ERA_RUNS;
  return age / (age + HALF_RIPE_RUNS);
}

/** The generation that a shard's nth run is in: from `start` up to `end`, in an era that began at `era`. */
export function generationOf(nth: number): { era: number; start: number; end: number } {
  const { least, most, shareOfEarlierRuns } = GENERATION;
  const era = nth - (nth % ERA_RUNS);
  for (let start = era; ; ) {
    const size = Math.min(most, Math.max(least, Math.floor((start - era) * shareOfEarlierRuns)));
    const end = Math.min(era + ERA_RUNS, start + size);
    if (nth < end) return { era, start, end };
    start = end;
  }
}

/**
 * Steers one shard. It learns only between generations, and in the order of the runs, so what a run is does not
 * depend on which worker finished first.
 */
export class Guide {
  private corpus = new Corpus();
  private readonly seed: number;
  private readonly shard: CheckResult['shard'];
  private readonly givenCount: number;
  private readonly everSeen = new Uint8Array(BEHAVIOURS);
  /** For each behaviour so far, after how many runs it had been seen. */
  private readonly firsts: number[] = [];
  private runs = 0;

  constructor(seed: number, shard: CheckResult['shard'], givenCount: number) {
    this.seed = seed;
    this.shard = shard;
    this.givenCount = givenCount;
  }

  get seen(): Uint8Array {
    return this.corpus.seen;
  }

  /** Shards take the run numbers in turn. */
  order(nth: number): Order {
    const run = nth * this.shard.count + this.shard.index - 1;
    const random = new Random(deriveSeed(this.seed, -2 - run));
    // Where scenarios are given, a fresh start can only be one of those again.
    const share = MUTANT_SHARE * (this.givenCount > 0 ? 1 : ripeness(nth));
    const mutates = run >= this.givenCount && random.chance(share);
    return { run, nth, parent: mutates ? this.corpus.choose(random) : undefined };
  }

  /** Takes in a generation, which ended before the shard's run `next`. */
  learn(findings: Finding[], next: number): void {
    findings.sort((a, b) => a.run - b.run);
    for (const { behaviours } of findings) {
      this.runs++;
      for (const behaviour of behaviours) {
        if (!this.everSeen[behaviour]) this.firsts.push(this.runs);
        this.everSeen[behaviour] = 1;
      }
    }
    if (next % ERA_RUNS === 0) this.corpus = new Corpus();
    else this.corpus.learn(findings);
  }

  growth(): NonNullable<CheckResult['growth']> {
    const points = Math.min(GROWTH_POINTS, this.runs);
    return Array.from({ length: points }, (_, index) => {
      const runs = Math.floor(((index + 1) * this.runs) / points);
      return { runs, behaviours: countWhile(this.firsts, (first) => first <= runs) };
    });
  }
}
