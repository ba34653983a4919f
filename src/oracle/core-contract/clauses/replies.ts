import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A reply that was cut short may hold half of a plan, so even its whole calls are not made. */
export function halfPlan(facts: Facts): Verdict | undefined {
  const cut = facts.history.modelCalls.find(
    ({ fault, outcome, viaClient }) => fault === 'cut-calls' && outcome === 'calls' && !viaClient,
  );
  if (!cut?.ended) return undefined;
  const { ms } = cut.ended;
  const call = facts.history.calls[cut.calls[0] ?? -1];
  return fail(ms, call, `At ${formatTime(ms)} a reply was cut short, and its calls were made.`);
}
