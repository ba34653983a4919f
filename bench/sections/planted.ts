import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { bugsIn, folderOf, PROGRAMS, withBrokenProgram } from '../planted/agents.ts';
import { type BugSet, bugsOf, root, SETS } from '../planted/bugs.ts';
import { withBug } from '../planted/plant.ts';
import type { Brief, Hunt, Hunts, Subject } from '../support/hunt.ts';
import { against, percent, printTable } from '../support/table.ts';
import { median } from '../support/timing.ts';

const DEFAULT_RUNS = 1000;
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);
const SEARCHES = ['unguided', 'guided'] as const;

const set = process.env.PLANTED ?? 'tuning';
const known = [...SETS, ...PROGRAMS];
if (!known.includes(set)) throw new Error(`PLANTED must be one of ${known.join(', ')}.`);

/**
 * A search that has found nothing by then is given up, and counts as slower than any that found its bug.
 * The core's unguided runs are short, so it takes that many to show a gain of five times.
 */
const MOST_RUNS = { guided: DEFAULT_RUNS, unguided: (PROGRAMS.includes(set) ? 1 : 5) * DEFAULT_RUNS };

function hunt(broken: Subject, whole: Subject): Hunts {
  const brief: Brief = { broken, whole, seeds: SEEDS, mostRuns: MOST_RUNS };
  const script = join(import.meta.dirname, '../support/hunt.ts');
  const words = [...process.execArgv, script, JSON.stringify(brief)];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
}

const core = (folder: string): Subject => ({ folder, target: 'core' });
const program = (folder: string): Subject => ({ folder: root, target: join(folder, 'target.ts') });

const searches = PROGRAMS.includes(set)
  ? bugsIn(set).map((bug) => ({
      name: bug.name,
      hunts: () => withBrokenProgram(set, bug, (folder) => hunt(program(folder), program(folderOf(set)))),
    }))
  : bugsOf(set as BugSet).map((bug) => ({
      name: bug.name,
      hunts: () => withBug(bug, (_, folder) => hunt(core(folder), core(root))),
    }));

/** The one in the middle, with those that found nothing at the slow end. */
const middleOf = (hunts: Hunt[]): Hunt =>
  hunts.toSorted((a, b) => Number(b.found) - Number(a.found) || a.cpuMs - b.cpuMs)[hunts.length >> 1] as Hunt;

const shown = ({ found }: Hunt, value: number): string => `${found ? '' : '> '}${Math.round(value)}`;

const bugs: (Hunts & { name: string })[] = [];
for (const { name, hunts } of searches) {
  bugs.push({ name, ...(await hunts()) });
  process.stderr.write('.');
}
process.stderr.write('\n');

printTable(
  bugs.map((bug) => ({
    [`Bug of the set ${set}, median of ${SEEDS.length} seeds`]: bug.name,
    ...Object.fromEntries(
      SEARCHES.flatMap((search) => {
        const hunt = middleOf(bug[search]);
        return [
          [`Runs, ${search}`, shown(hunt, hunt.runs)],
          [`CPU ms, ${search}`, shown(hunt, hunt.cpuMs)],
        ];
      }),
    ),
  })),
);

const middleBug = (search: keyof Hunts): Hunt => middleOf(bugs.map((bug) => middleOf(bug[search])));
function foundByDefault(search: keyof Hunts): string {
  const all = bugs.flatMap((bug) => bug[search]);
  return percent(all.filter(({ found, runs }) => found && runs <= DEFAULT_RUNS).length / all.length);
}
printTable(
  SEARCHES.map((search) => ({
    [`${bugs.length} bugs`]: search,
    'Median CPU ms': shown(middleBug(search), middleBug(search).cpuMs),
    [`Found in ${DEFAULT_RUNS} runs (goal 90%)`]: foundByDefault(search),
  })),
);

// A bug that neither search finds counts as a draw, and one that only one finds with the time that the other had spent.
const ratios = bugs.map((bug) => {
  const [unguided, guided] = [middleOf(bug.unguided), middleOf(bug.guided)];
  return unguided.found || guided.found ? unguided.cpuMs / guided.cpuMs : 1;
});
const [unguided, guided] = [middleBug('unguided'), middleBug('guided')];
const ofMedians = against(unguided.cpuMs / guided.cpuMs, { atLeast: 5 });
printTable([
  {
    'Guided is sooner by': 'CPU time',
    'Ratio of the medians': guided.found ? `${unguided.found ? '' : 'at least '}${ofMedians}` : 'unknown',
    'Median of the ratios': against(median(ratios), { atLeast: 5 }),
  },
]);
