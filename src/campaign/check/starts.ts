import { join } from 'node:path';
import { findScenarioFiles } from '../../scenario/find.ts';
import { generateScenario } from '../../scenario/generate/index.ts';
import { isPlainCore, type Repertoire } from '../../scenario/generate/repertoire.ts';
import { Donors } from '../../scenario/mutate/donors.ts';
import { recast } from '../../scenario/mutate/recast.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { deriveSeed, Random } from '../../sim/random.ts';
import { packageRoot } from '../package.ts';
import { loadScenario } from '../scenarios.ts';

/** Mutations borrow from so many generated scenarios, which are replaced now and then. */
const DONORS = 128;
const RUNS_PER_DONORS = 512;

const CORNERS = 'properties/corners';

/** Each lies at the edge of what the judge can follow, so the search plays it and does not vary it. */
export const isCorner = (file: string): boolean => file.startsWith(join(packageRoot, CORNERS));

const filesIn = (...folders: string[]): string[] =>
  findScenarioFiles(folders.map((folder) => join(packageRoot, folder)));

/** The core with its own loop gets the corners in place of the portable ones, which show nothing there that stories do not. */
function filesFor(repertoire: Repertoire): string[] {
  if (!isPlainCore(repertoire)) return filesIn(repertoire.program ? 'scenarios/portable' : 'scenarios');
  const portable = new Set(filesIn('scenarios/portable'));
  return filesIn('scenarios', CORNERS).filter((file) => !portable.has(file));
}

/** The scenarios that a campaign starts from. Each is read or generated when it is first needed. */
export class Starts {
  private readonly seed: number;
  private readonly repertoire: Repertoire;
  private lending: { period: number; donors: Donors } | undefined;
  private readonly written = new Map<string, Scenario>();
  private shuffled: string[] | undefined;

  constructor(seed: number, repertoire: Repertoire) {
    this.seed = seed;
    this.repertoire = repertoire;
  }

  generated(run: number): Scenario {
    return generateScenario(deriveSeed(this.seed, 2 * run + 1), this.repertoire);
  }

  donors(run: number): Donors {
    const period = Math.floor(run / RUNS_PER_DONORS);
    if (this.lending?.period !== period) {
      const scenarios = () =>
        Array.from({ length: DONORS }, (_, index) => this.generated(-2 - period * DONORS - index));
      this.lending = { period, donors: new Donors(scenarios) };
    }
    return this.lending.donors;
  }

  /** The written scenarios that suit the target, in an order of this campaign's own. */
  get files(): string[] {
    if (!this.shuffled) {
      const random = new Random(this.seed);
      const files = filesFor(this.repertoire);
      this.shuffled = files
        .map((file) => ({ file, place: random.fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ file }) => file);
    }
    return this.shuffled;
  }

  /** Undefined if the target cannot play it. */
  builtIn(file: string, random: Random): Scenario | undefined {
    if (!this.written.has(file)) this.written.set(file, loadScenario(file));
    return recast(this.written.get(file) as Scenario, this.repertoire, random);
  }
}
