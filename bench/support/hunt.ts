// Searches a target that has a planted bug until its first counterexample. Prints what that took.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A built copy of the package, and `core` or the file of a target. */
export interface Subject {
  folder: string;
  target: string;
}

export interface Brief {
  broken: Subject;
  whole: Subject;
  seeds: number[];
  mostRuns: { guided: number; unguided: number };
}

/** A search that found nothing has the runs and the time at which it gave up. */
export interface Hunt {
  found: boolean;
  runs: number;
  cpuMs: number;
}

const WARM_UP_RUNS = 200;
const { broken, whole, seeds, mostRuns }: Brief = JSON.parse(process.argv[2] as string);

async function partsOf({ folder, target }: Subject, ...files: string[]) {
  const urls = files.map((file) => pathToFileURL(join(folder, 'dist', `${file}.js`)).href);
  const parts = Object.assign({}, ...(await Promise.all(urls.map((url) => import(url)))));
  return { ...parts, target: await parts.loadTarget(target, { without: [] }) };
}
const PLAYING = ['sim/engine', 'campaign/trial', 'targets/load'];
const SEARCHING = ['campaign/workers/jobs', 'campaign/check/sweep', 'campaign/guide/guide'];
const reference = await partsOf(whole, ...PLAYING);
const subject = await partsOf(
  broken,
  ...PLAYING,
  ...SEARCHING,
  'scenario/generate/index',
  'campaign/check/reached',
  'campaign/check/audition',
);

let refereeMs = 0;
function nowMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000 - refereeMs;
}

/** A failure counts only if the whole target passes the same run. The time to ask is nobody's. */
async function isDueToBug({ scenario, options }: { scenario: unknown; options: unknown }): Promise<boolean> {
  const beganMs = nowMs();
  const { failed } = await reference.withEngine((engine: unknown) =>
    reference.trial(engine, scenario, reference.target, options, () => false),
  );
  refereeMs += nowMs() - beganMs;
  return failed.length === 0;
}

/** The search of `check`, on one worker. */
async function guided(seed: number, runs: number): Promise<Hunt> {
  const doJob = subject.jobsOn({ target: subject.target, given: [] });
  const stopper = new AbortController();
  const beganMs = nowMs();
  const enteredMs: number[] = [];
  let hunt: Hunt | undefined;
  const line = { ready() {}, enter: () => enteredMs.push(nowMs()), interrupted: () => false };
  async function call(name: string, input: unknown) {
    const output = await doJob(name, input, line);
    const endedMs = nowMs();
    const failing = Object.values<{ run: number; scenario: unknown; options: unknown }[]>(
      output.tally.failingRuns,
    );
    for (const each of failing.flat().sort((a, b) => a.run - b.run)) {
      if (hunt || runs === WARM_UP_RUNS || !(await isDueToBug(each))) continue;
      hunt = { found: true, runs: each.run + 1, cpuMs: (enteredMs[each.run + 1] ?? endedMs) - beganMs };
      stopper.abort();
    }
    return output;
  }
  const guide = new subject.Guide(seed, { index: 1, count: 1 }, 0);
  const plan = {
    guide,
    from: 0,
    to: runs,
    forMs: Infinity,
    workers: { atOnce: 1, atMost: 1 },
    signal: stopper.signal,
  };
  await subject.sweep({ call }, { seed, without: [] }, plan);
  return hunt ?? { found: false, runs, cpuMs: nowMs() - beganMs };
}

/** What `check` did before it was guided: each generated scenario as written, and then in another timing. */
async function unguided(seed: number, runs: number): Promise<Hunt> {
  const { deriveSeed, target } = subject;
  const repertoire = await subject.withEngine((engine: unknown) => subject.repertoireOf(engine, target));
  const beganMs = nowMs();
  let scenario: unknown;
  for (let run = 0; run < runs; ) {
    const failing = await subject.withEngine(async (engine: unknown) => {
      for (; run < runs; run++) {
        if (run % 2 === 0) scenario = subject.generateScenario(deriveSeed(seed, run + 1), repertoire);
        const runSeed = deriveSeed(seed, 2 * run);
        const search = run % 2 === 0 ? undefined : (deriveSeed(seed, -1) % 1_000_000) + run;
        const options = { seed: runSeed, search, probes: runSeed % 4 === 0 ? 1 : 0, maxOperations: 20_000 };
        const { history, failed } = await subject.trial(
          engine,
          scenario,
          target,
          options,
          () => run < 8 || run % 101 === 0,
        );
        subject.reachedIn(history, scenario);
        if (failed.length > 0 && runs !== WARM_UP_RUNS) return { scenario, options };
      }
      return undefined;
    });
    run++;
    if (failing && (await isDueToBug(failing))) return { found: true, runs: run, cpuMs: nowMs() - beganMs };
  }
  return { found: false, runs, cpuMs: nowMs() - beganMs };
}

const hunts = { guided: [] as Hunt[], unguided: [] as Hunt[] };
export type Hunts = typeof hunts;

await guided(0, WARM_UP_RUNS);
await unguided(0, WARM_UP_RUNS);
for (const seed of seeds) {
  hunts.guided.push(await guided(seed, mostRuns.guided));
  hunts.unguided.push(await unguided(seed, mostRuns.unguided));
}
console.log(JSON.stringify(hunts));
