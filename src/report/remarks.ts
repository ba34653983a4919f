import type { Replay, ScenarioResult } from '../campaign/result.ts';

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
  const unchecked = uncheckedIn(replay);
  // A wrong agent's name, or agents in the wrong order, give a run that passes and tests nothing.
  const isIdle = replay.totals.children === 0 && !replay.expectation;
  return [
    unanswered && `no answer in round ${unanswered.round} (${unanswered.outcome})`,
    isIdle && 'no child ran',
    unchecked.length > 0 && `not checked: ${unchecked.join(', ')}`,
  ].filter((caveat) => typeof caveat === 'string');
}

function effectOf({ without, violations }: NonNullable<ScenarioResult['control']>): string {
  const broken = new Set(violations.map(({ invariant }) => invariant));
  return `without ${without.join(', ')}: ${broken.size === 0 ? 'still holds' : `breaks ${[...broken].join(', ')}`}`;
}

/** What a scenario that needs no timeline showed, in a few words. */
export function remarkOn(scenario: ScenarioResult): string {
  const { unsupported, control } = scenario;
  if (unsupported) return `unsupported: ${unsupported}`;
  return [...(control ? [effectOf(control)] : []), ...caveatsOf(scenario)].join('; ');
}
