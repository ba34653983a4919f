import { randomInt } from 'node:crypto';
import { confirm } from './diagnose.ts';
import { withEngine } from './engine.ts';
import { faultOf, SimulationFailure } from './failure.ts';
import { Guide } from './guide.ts';
import { checkArguments, DEFAULT_MAX_STEPS } from './options.ts';
import { deriveSeed } from './random.ts';
import { Trace } from './trace.ts';
import type { RunOptions, Sim } from './types.ts';

export interface ExploreOptions {
  /** The default is 1,000. */
  runs?: number;
  /** The same seed gives the same runs. By default it is random, and a failure says what it was. */
  seed?: number;
  /** After this many timers and operations a run is inconclusive. The default is two million. */
  maxSteps?: number;
}

/** One pass in this many is run twice. */
const SAMPLE_PERIOD = 100;

/**
 * Runs `body` with its typical durations, and then with many others and other orders of ties.
 * Rejects with a `SimulationFailure`, shrunk, at the first run that does not pass.
 */
export async function explore(body: (sim: Sim) => unknown, options: ExploreOptions = {}): Promise<void> {
  checkArguments(body, options, ['runs', 'seed', 'maxSteps']);
  const { runs = 1000, seed = randomInt(2 ** 31), maxSteps = DEFAULT_MAX_STEPS } = options;
  await withEngine(async (engine) => {
    const guide = new Guide(seed);
    const trace = new Trace();
    const observe: RunOptions['observe'] = (event, next) => {
      trace.observe(event);
      guide.observe(event, next);
    };
    let alwaysWatch = false;
    for (let index = 0; index < runs; index++) {
      const runSeed = deriveSeed(seed, index);
      trace.length = 0;
      // What is set up on first use shows only in the first run, so a repeat could not name it.
      const watchLeaks: boolean = index === 0 || alwaysWatch;
      const search = index === 0 ? undefined : guide.next();
      const run = await engine.run(body, {
        seed: runSeed,
        search,
        profile: guide,
        maxSteps,
        watchLeaks,
        observe,
      });
      // A body that uses `nextTick` or streams is always suspect. Watching it costs less than repeating it.
      if (run.mayHaveLeaked) alwaysWatch = true;
      else if (index % SAMPLE_PERIOD !== 0 && !faultOf(run)) continue;
      const finding = await confirm({ engine, body, seed: runSeed, maxSteps, profile: guide }, run, trace);
      if (finding) throw new SimulationFailure(finding.fault, seed, index + 1, finding.replay);
    }
  });
}
