import type { Facts } from '../facts.ts';
import { type HeardOf, readEvents } from './heard.ts';

/** A host may test for these with `in`, or show them as they are. */
const OPTIONAL = [
  'usage',
  'treeUsage',
  'cancelledChildren',
  'earlier',
  'earlierChars',
  'findings',
  'truncated',
];

function emptyField(told: object): string | false {
  const field = OPTIONAL.find((name) => name in told && !Reflect.get(told, name));
  return field !== undefined && `had an empty \`${field}\``;
}

function falseOutcome(
  _: Facts,
  { event: { outcome } }: HeardOf<'delegate:error' | 'delegate:agent_completed' | 'delegate:agent_cancelled'>,
): string | false {
  if (outcome.budgetEnforced) return 'called a budget enforced, where it may only say that none was';
  const hasRun = outcome.status !== 'not_started' && outcome.status !== 'start_failed';
  return (
    (!hasRun && 'treeUsage' in outcome && 'told of the tokens of a leg that never started') ||
    emptyField(outcome)
  );
}

function falseResult(_: Facts, { event: { result } }: HeardOf<'call:settled'>): string | false {
  if (result.kind !== 'delegation') return false;
  if (result.earlier === undefined) return emptyField(result);
  const last = 'answer' in result ? result.answer : 'partial' in result && result.partial.text;
  return Boolean(last) && 'held a last turn beside the earlier ones';
}

/** An outcome or a result has an optional field only if that says something. */
export const needlessField = readEvents({
  'delegate:agent_completed': falseOutcome,
  'delegate:agent_cancelled': falseOutcome,
  'delegate:error': falseOutcome,
  'call:settled': falseResult,
});
