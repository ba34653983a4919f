import type { Landmarks } from '../../scenario/mutate/landmarks.ts';
import type { Scenario } from '../../scenario/schema.ts';
import type { Case } from '../check/cases.ts';
import type { Trial } from '../trial.ts';
import { behavioursOf } from './behaviours.ts';
import { landmarksOf } from './landmarks.ts';
import { outlineOf } from './outline.ts';

/** A longer run is not learnt from, since its mutants would be as slow. */
const MOST_STEPS = 600;

/** A run that can be mutated: its scenario with the timing that it had, and what it showed. */
export interface Parent {
  scenario: Scenario;
  landmarks: Landmarks;
}

/** What the search learns from one run. */
export interface Finding {
  run: number;
  /** What it cost. Unlike its real time, this is the same on any machine. */
  steps: number;
  behaviours: number[];
  /** Only if it may have done something new. */
  parent?: Parent;
}

/** `seen` counts the runs that have shown each behaviour. */
export function findingOf(
  run: number,
  { scenario, options, final }: Case,
  trial: Trial,
  seen: Uint8Array,
): Finding {
  const { history, plan } = trial;
  const steps = history.ended.step;
  if ((history.inconclusive ?? history.unsupported) !== null || history.capped || steps > MOST_STEPS)
    return { run, steps, behaviours: [] };
  const outline = outlineOf(history);
  const behaviours = behavioursOf(history, outline);
  if (final || behaviours.every((behaviour) => seen[behaviour])) return { run, steps, behaviours };
  const timed = options.search === undefined ? scenario : { ...scenario, schedule: plan?.() };
  return {
    run,
    steps,
    behaviours,
    parent: { scenario: timed, landmarks: landmarksOf(scenario, history, outline) },
  };
}
