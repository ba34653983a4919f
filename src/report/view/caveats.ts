import type { Replay, ScenarioResult } from '../../campaign/result.ts';
import { someOf } from './format.ts';
import { quoted } from './timeline/words.ts';

/** The invariants that could not judge a run which the target did play. */
export const uncheckedIn = ({ invariants, unsupported }: Replay): string[] =>
  Object.entries(invariants).flatMap(([name, verdict]) =>
    verdict === 'unsupported' && !unsupported ? name : [],
  );

/** The rounds that left the user with no answer, although neither a stop nor a crash ended them. */
export const unansweredIn = ({ rounds, unsupported }: Replay): { round: number; outcome: string }[] =>
  rounds
    .map(({ outcome }, index) => ({ round: index + 1, outcome }))
    .filter(({ outcome }) => !unsupported && ['capped', 'failed', 'hung'].includes(outcome));

/** What a reader must know before taking a run in which nothing failed for a healthy one. */
export function caveatsOf(replay: Replay): string[] {
  const [unanswered] = unansweredIn(replay);
  const { unseen = [], missed = [] } = replay;
  return [
    unanswered && `no answer in round ${unanswered.round} (${unanswered.outcome})`,
    unseen.length > 0 && `the outcome of ${someOf(unseen.map(quoted), 3)} was never shown to anyone`,
    missed.length > 0 && `${someOf(missed, 3)} never happened`,
  ].filter((caveat) => typeof caveat === 'string');
}

function effectOf({ without, violations }: NonNullable<ScenarioResult['control']>): string {
  const broken = new Set(violations.map(({ invariant }) => invariant));
  return `without ${without.join(', ')}: ${broken.size === 0 ? 'still holds' : `breaks ${[...broken].join(', ')}`}`;
}

/** What a scenario that needs no timeline showed, in a few words. */
export function noteOn(scenario: ScenarioResult): string {
  const { unsupported, control } = scenario;
  if (unsupported) return `unsupported: ${unsupported}`;
  const kinds = scenario.violations.map(({ kind, invariant }) => kind ?? invariant);
  if (kinds.length > 0) return [...new Set(kinds)].join(', ');
  return [...(control ? [effectOf(control)] : []), ...caveatsOf(scenario)].join('; ');
}
