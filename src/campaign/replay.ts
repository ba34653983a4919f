import type { History } from '../history/history.ts';
import { summarise } from '../history/summary.ts';
import { unseenOutcomes } from '../history/unseen.ts';
import { type InvariantName, invariantNames } from '../oracle/verdict.ts';
import type { Scenario } from '../scenario/schema.ts';
import { withEngine } from '../sim/engine.ts';
import { timelineOf } from '../timeline/timeline.ts';
import type { Replay } from './result.ts';
import { testsNothing, whyNoChild } from './run/childless.ts';
import { bindsTarget, unmetExpectations } from './run/expectation.ts';
import type { Setup } from './setup.ts';
import { judged, REPLAY_PROBES, type Trial, trial } from './trial.ts';
import type { JobContext } from './workers/jobs.ts';

/** A pass is run twice as well, unless it is longer than this. */
const MOST_REPEATED_MODEL_CALLS = 200;

export interface ReplayJob extends Pick<Setup, 'without' | 'allowed' | 'seed'> {
  scenario: Scenario;
  command: string;
  /** The user did not name it. */
  unasked?: boolean;
}

export function replayOf({ history, verdicts, exemptions, fingerprint }: Trial, job: ReplayJob): Replay {
  const violations = invariantNames.flatMap((invariant) => {
    const found = verdicts[invariant];
    if (found.verdict !== 'fail') return [];
    const { verdict, ...violation } = found;
    return [{ invariant, ...violation, allowed: job.allowed.includes(invariant) }];
  });
  return {
    name: job.scenario.name,
    ok: history.inconclusive === null && violations.every(({ allowed }) => allowed),
    fingerprint,
    invariants: Object.fromEntries(
      invariantNames.map((name) => [name, verdicts[name].verdict]),
    ) as Replay['invariants'],
    violations,
    unmet: [],
    unsupported: history.unsupported,
    ...(history.unhandled && { unhandled: history.unhandled }),
    inconclusive: history.inconclusive,
    ...summarise(history),
    exemptions,
    unseen: unseenOutcomes(history),
    ...(history.missed?.length && { missed: history.missed }),
    timeline: timelineOf(history, violations),
    command: job.command,
  };
}

export const wasJudged = ({ unsupported, inconclusive }: Replay): boolean =>
  unsupported === null && inconclusive === null;

/** Runs a scenario exactly as written, and holds it to its `expect`. */
export async function replay({ targetWithout }: JobContext, job: ReplayJob): Promise<Replay> {
  const { scenario, seed } = job;
  const { expect } = scenario;
  const target = await targetWithout(job.without);
  const options = { seed, probes: REPLAY_PROBES, unasked: job.unasked };
  const isShort = (history: History) => history.modelCalls.length <= MOST_REPEATED_MODEL_CALLS;
  const tried = await withEngine((engine) => trial(engine, scenario, target, options, isShort));
  const done = testsNothing(scenario, tried)
    ? judged({ ...tried.history, inconclusive: whyNoChild(tried.history) })
    : tried;
  if (!expect) return replayOf(done, job);
  if (!bindsTarget(scenario, target)) return { ...replayOf(done, job), expectation: 'skipped' };

  const foreseen = invariantNames.filter((name) => expect.invariants?.[name] === 'fail');
  const result = replayOf(done, { ...job, allowed: [...job.allowed, ...foreseen] });
  if (!wasJudged(result)) return result;
  const unmet = unmetExpectations(withoutVerdictsOn(job.allowed, expect), result);
  return { ...result, ok: result.ok && unmet.length === 0, unmet, expectation: 'checked' };
}

/** A known failure stays known, even where the scenario expects a pass. */
function withoutVerdictsOn(allowed: InvariantName[], expect: NonNullable<Scenario['expect']>) {
  const kept = Object.entries(expect.invariants ?? {}).filter(
    ([name]) => !allowed.includes(name as InvariantName),
  );
  return { ...expect, invariants: Object.fromEntries(kept) };
}
