import type { History } from '../../history/history.ts';
import { judge } from '../../oracle/judge.ts';
import type { InvariantName } from '../../oracle/verdict.ts';
import { asksTooMuch } from '../../scenario/generate/repertoire.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { writeScenario } from '../../scenario/write.ts';
import { withEngine } from '../../sim/engine.ts';
import { play } from '../../world/play.ts';
import { repertoireOf } from '../check/audition.ts';
import type { FailingRun } from '../check/tally.ts';
import { realMs } from '../real-time.ts';
import { REPLAY_SEED, type Setup } from '../setup.ts';
import { judged, REPLAY_PROBES } from '../trial.ts';
import type { JobContext } from '../workers/jobs.ts';
import { shrinkScenario } from './scenario.ts';

/** What is left of the budget once the user has asked for an early end. */
const HURRIED_MS = 50;

/** How far it got depends on the machine, as nothing else in a result does. */
const CUT_SHORT = 'Shrinking was cut short, so the same seed may give a smaller scenario another time.';

export interface ShrinkJob extends Pick<Setup, 'without'> {
  found: FailingRun;
  invariant: InvariantName;
  /** In real time. */
  budgetMs: number;
}

export interface Shrunk {
  text: string;
  /** The seed to replay it with. */
  seed: number;
  outOfTime: boolean;
}

/** Whether the model asked for a child that exists, which a target that works would start. */
const delegates = ({ calls, agents }: History): boolean =>
  calls.some(({ kind, subject }) => kind === 'delegate' && agents.slice(1).some(({ id }) => id === subject));

/** Turns a failing run into a small scenario that fails the same invariant. Undefined if it fails no more. */
export async function shrink(
  { targetWithout, given, enter, interrupted }: JobContext,
  job: ShrinkJob,
): Promise<Shrunk | undefined> {
  const { invariant, without } = job;
  const { run, scenario: found, options, minimal } = job.found;
  const [target, wholeCore] = [await targetWithout(without), await targetWithout([])];

  return withEngine(async (engine) => {
    const beganMs = realMs();
    const repertoire = given.length > 0 ? {} : await repertoireOf(engine, target);

    function exhausted(): boolean {
      // A long row of candidates that are never played is no spin.
      enter(run);
      return realMs() - beganMs >= (interrupted() ? Math.min(HURRIED_MS, job.budgetMs) : job.budgetMs);
    }

    /** The latest run that failed. */
    let broken: History | undefined;

    async function failsWith(seed: number, scenario: Scenario): Promise<boolean> {
      enter(run);
      const probes = invariant === 'honest-resume' ? REPLAY_PROBES : 0;
      const { history } = await play(engine, scenario, target, {
        seed,
        probes,
        maxOperations: options.maxOperations,
      });
      const fails = judge(history)[invariant].verdict === 'fail';
      if (fails) broken = history;
      return fails;
    }

    const name = [invariant, ...(without.length > 0 ? ['without', ...without] : [])].join('-');
    if (minimal) return { text: writeScenario({ ...found, name }), seed: REPLAY_SEED, outOfTime: false };
    const schedule = (await play(engine, found, target, options)).plan();
    const failing = { ...found, name, about: undefined, schedule };
    // The command needs a seed only where the target's own randomness plays a part.
    const seed = (await failsWith(REPLAY_SEED, failing)) ? REPLAY_SEED : options.seed;
    if (!broken) await failsWith(seed, failing);
    if (!broken) return undefined;

    const stillFails = async (scenario: Scenario) =>
      !asksTooMuch(scenario, repertoire) && failsWith(seed, scenario);
    const small = await shrinkScenario(failing, stillFails, exhausted);
    const outOfTime = exhausted();
    if (outOfTime) small.about = CUT_SHORT;
    let staysChildless = !delegates(broken);
    if (without.length > 0) {
      const { history } = await play(engine, small, wholeCore, { seed, probes: REPLAY_PROBES });
      const guardsHelp = history.inconclusive === null && judged(history).failed.length === 0;
      if (guardsHelp) small.control = { without, breaks: [invariant] };
      staysChildless = history.legs.length === 0;
    }
    // Without this, the file could not be judged once the fault is fixed.
    if (broken.legs.length === 0 && staysChildless) small.expect = { totals: { children: 0 } };
    return { text: writeScenario(small), seed, outOfTime };
  });
}
