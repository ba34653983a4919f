import { fingerprint } from '../history/fingerprint.ts';
import type { History } from '../history/history.ts';
import { judge } from '../invariants/judge.ts';
import { type InvariantName, invariantNames, type Verdicts } from '../invariants/verdict.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Engine } from '../sim/engine.ts';
import { type PlayOptions, play } from '../world/play.ts';
import { emptyHistory } from '../world/stage.ts';
import type { Target } from '../world/target.ts';
import { firstDifference } from './difference.ts';

/** How many claims that a child is resumable a replay tests. */
export const REPLAY_PROBES = 8;

/** One run, judged. `run` and `check` share this path. */
export interface Trial {
  history: History;
  verdicts: Verdicts;
  failed: InvariantName[];
  fingerprint: string;
}

export function judged(history: History): Trial {
  const verdicts = judge(history);
  const failed = invariantNames.filter((name) => verdicts[name].verdict === 'fail');
  return { history, verdicts, failed, fingerprint: fingerprint(history) };
}

/**
 * Runs a scenario, and runs it again if it fails, if it may have touched something real, or if `repeats` says
 * so. Two runs that differ cannot be judged.
 */
export async function trial(
  engine: Engine,
  scenario: Scenario,
  target: Target,
  options: PlayOptions,
  repeats: (history: History) => boolean,
): Promise<Trial> {
  const { history, mayHaveLeaked } = await play(engine, scenario, target, options);
  const first = judged(history);
  const doubtful = first.failed.length > 0 || (mayHaveLeaked && !options.watchLeaks);
  if (history.inconclusive !== null || !(doubtful || repeats(history))) return first;
  const { history: again } = await play(engine, scenario, target, { ...options, watchLeaks: true });
  if (again.inconclusive !== null) return judged(again);
  if (fingerprint(again) === first.fingerprint) return first;
  const cause = 'The run is not deterministic: the target keeps state between runs, or reads something real.';
  return judged({ ...history, inconclusive: `${cause} ${firstDifference(history, again)}` });
}

/** Stands for a run whose history went with its thread, as did the target. */
export function lostTrial(scenario: Scenario, inconclusive: string): Trial {
  return judged({ ...emptyHistory(scenario, { promises: () => ({}) } as unknown as Target), inconclusive });
}
