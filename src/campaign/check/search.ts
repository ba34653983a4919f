import { invariantNames } from '../../oracle/verdict.ts';
import { unhandledBy } from '../../scenario/features.ts';
import { withEngine } from '../../sim/engine.ts';
import { BATCH } from '../../world/missed.ts';
import type { Target } from '../../world/target.ts';
import { type Finding, findingOf } from '../guide/finding.ts';
import type { Order } from '../guide/guide.ts';
import type { Setup } from '../setup.ts';
import { trial } from '../trial.ts';
import type { JobContext } from '../workers/jobs.ts';
import { repertoireOf } from './audition.ts';
import { casesOf } from './cases.ts';
import { reachableOn } from './reachable.ts';
import { reachedIn } from './reached.ts';
import {
  addExemptions,
  addFailingRuns,
  addInconclusive,
  addMissed,
  addReached,
  addUnsupported,
  countVerdicts,
  emptyTally,
  runHash,
  type Tally,
} from './tally.ts';

/** One pass in this many is run twice. It is prime, so that the sample meets every strategy. */
const SAMPLE_PERIOD = 101;
/** So are the first runs, so that a short campaign has a sample too. */
const FIRST_SAMPLED = 8;

export interface SearchJob extends Pick<Setup, 'without' | 'seed'> {
  orders: Order[];
  /** By behaviour, how many of the earlier generations' runs have shown it. */
  seen: Uint8Array;
}

/** A target's cases outlast a job, since they keep the scenarios that they have read and generated. */
const latest = new WeakMap<Target, { seed: number; given: unknown; caseOf: ReturnType<typeof casesOf> }>();

/** Plays and judges some runs of a campaign. */
export async function search(
  { targetWithout, given, enter, interrupted }: JobContext,
  job: SearchJob,
): Promise<{ tally: Tally; findings: Finding[] }> {
  const target = await targetWithout(job.without);
  const { seed, seen } = job;
  const tally = emptyTally();
  const findings: Finding[] = [];
  if (given.length === 0) tally.unhandled = unhandledBy(target);
  for (const what of reachableOn(target)) addReached(tally, what, 0);
  await withEngine(async (engine) => {
    let cases = latest.get(target);
    if (cases?.seed !== seed || cases.given !== given)
      cases = { seed, given, caseOf: casesOf(seed, await repertoireOf(engine, target), given) };
    latest.set(target, cases);
    for (const order of job.orders) {
      const { run } = order;
      enter(run);
      const played = cases.caseOf(order, seen);
      const { scenario, options } = played;
      const sampled = () => run < FIRST_SAMPLED || run % SAMPLE_PERIOD === 0;
      const tried = await trial(engine, scenario, target, options, sampled);
      const { history, verdicts, failed, exemptions, fingerprint } = tried;
      findings.push(findingOf(run, played, tried, seen));
      tally.runs++;
      tally.hash += runHash(run, fingerprint);
      if (history.inconclusive !== null) addInconclusive(tally, [{ run, cause: history.inconclusive }]);
      else if (history.unsupported !== null) addUnsupported(tally, { run, cause: history.unsupported });
      else {
        for (const what of reachedIn(history, scenario)) addReached(tally, what, 1);
        // Whether the target takes lists of tasks shows only in a run.
        if (history.calls.some(({ batch }) => batch)) addReached(tally, BATCH, 0);
        for (const name of invariantNames)
          if (verdicts[name].verdict === 'unsupported') tally.unchecked.add(name);
        addExemptions(tally.exemptions, exemptions);
        const missed = scenario === given[run] ? history.missed : undefined;
        addMissed(
          tally,
          missed?.map((key) => `${key} of ${scenario.name}`),
        );
      }
      countVerdicts(tally.counts, (name) => verdicts[name].verdict);
      for (const name of failed) addFailingRuns(tally, name, [{ run, ...played }]);
      if (interrupted()) break;
    }
  });
  return { tally, findings };
}
