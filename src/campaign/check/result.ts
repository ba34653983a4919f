import { invariantNames } from '../../oracle/verdict.ts';
import { conclude } from '../conclude.ts';
import type { CheckResult } from '../result.ts';
import type { Setup } from '../setup.ts';
import { hashText, type Tally } from './tally.ts';

/** The part of a result that is not counted from the runs. */
type Uncounted = Pick<
  CheckResult,
  'failures' | 'inconclusive' | 'interrupted' | 'growth' | 'shard' | 'merged' | 'stale' | 'plan'
>;

export function checkResult(setup: Setup, tally: Tally, rest: Uncounted): CheckResult {
  const { runs, counts, exemptions, unsupported, firstUnsupported, inconclusiveRuns } = tally;
  // An interruption may have left no time for the counterexample of a run that failed.
  const failed = rest.interrupted
    ? invariantNames.some((name) => counts[name].failed > 0 && !setup.allowed.includes(name))
    : rest.failures.some(({ allowed }) => !allowed);
  const exercisedAny = Object.values(counts).some(({ exercised }) => exercised > 0);
  const incomplete =
    inconclusiveRuns > 0 || !exercisedAny || unsupported > runs / 2 || rest.stale !== undefined;
  const reached = [...tally.reached.keys()]
    .sort()
    .map((what) => ({ what, runs: tally.reached.get(what) ?? 0 }))
    .sort((a, b) => a.runs - b.runs);
  return {
    ...conclude(setup, { failed, incomplete, counts, exemptions, interrupted: rest.interrupted }),
    command: 'check',
    runs,
    fingerprint: hashText(tally.hash),
    invariants: counts,
    unchecked: invariantNames.filter((name) => tally.unchecked.has(name)),
    reached,
    ...(tally.unhandled?.length && { unhandled: tally.unhandled }),
    ...(tally.missed && { missed: tally.missed }),
    unsupported,
    ...(firstUnsupported && { firstUnsupported }),
    inconclusiveRuns,
    ...rest,
  };
}
