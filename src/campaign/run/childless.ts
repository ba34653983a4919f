import type { History } from '../../history/history.ts';
import { shown } from '../../scenario/input-error.ts';
import type { Expectation, Scenario } from '../../scenario/schema.ts';
import type { Trial } from '../trial.ts';

/** Whether no child ran, although nothing failed and the scenario does not say that none should. */
export function testsNothing({ expect, control }: Scenario, { history, failed }: Trial): boolean {
  const { legs, unsupported, inconclusive } = history;
  if (legs.length > 0 || failed.length > 0 || (unsupported ?? inconclusive) !== null) return false;
  const isRefusal = ({ child, status, reason }: NonNullable<Expectation['calls']>[string]): boolean =>
    child === null || reason !== undefined || (status !== undefined && status !== 'completed');
  return !(control || expect?.totals?.children === 0 || Object.values(expect?.calls ?? {}).some(isRefusal));
}

function causeOf({ agents, calls, rounds }: History): string {
  const call = calls.find(({ kind }) => kind === 'delegate');
  if (!call) {
    const cut = rounds.find(({ outcome }) => outcome !== 'answered');
    return cut
      ? `Round ${cut.id + 1} ended as ${cut.outcome} before it delegated.`
      : `${shown(agents[0]?.id)} made no "delegate" call. Check its script, and that the top agent comes first.`;
  }
  if (!agents.slice(1).some(({ id }) => id === call.subject))
    return `There is no agent ${shown(call.subject)} below the top one. Check the ids, and that the top agent comes first.`;
  const claim = call.results[0]?.claim;
  if (!claim) return `The call ${shown(call.name)} got no result.`;
  return `The call ${shown(call.name)} ended as ${claim.status}${claim.reason ? ` (${claim.reason})` : ''}.`;
}

export const whyNoChild = (history: History): string =>
  `No child ran, so no delegation was tested. ${causeOf(history)} If that is meant, add \`expect: { totals: { children: 0 } }\`.`;
