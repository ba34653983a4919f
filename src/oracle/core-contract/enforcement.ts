import type { ModelCall } from '../../history/history.ts';
import { isRemote } from '../../history/work.ts';
import type { Facts, Work } from './facts.ts';

const hasReturned = ({ outcome, aborted }: ModelCall): boolean =>
  !aborted && (outcome === 'answer' || outcome === 'empty');

/** Whether the core knew of a leg's model calls. A remote runner counts them as it returns, if it keeps to budgets. */
export const isCounted = ({ history }: Facts, { modelCalls }: Work): boolean =>
  modelCalls.every((turn) => !isRemote(history, turn) || (history.host.budgets && hasReturned(turn)));

/** Whether a leg's result must say that nothing held it to its budget. That of a remote runner which failed need not. */
export function wasUnenforced(facts: Facts, work: Work): boolean {
  if (work.budget === null || work.modelCalls.length === 0) return false;
  if (isCounted(facts, work)) return !facts.history.host.budgets;
  return work.modelCalls.some(({ aborted, outcome }) => aborted || outcome === 'answer');
}
