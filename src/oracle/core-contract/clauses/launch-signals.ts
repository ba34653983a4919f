import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf } from './heard.ts';

const CLOSINGS = ['delegate:agent_completed', 'delegate:agent_cancelled', 'delegate:error'] as const;

/** A launch is told to stop just when its leg ends with no answer, for a reason that no client takes for a fault to retry. */
export function falseLaunchSignal(facts: Facts): Verdict | undefined {
  const { calls, modelCalls, ended } = facts.history;
  for (const host of hostsOf(facts)) {
    if (!host.launchSignals?.length) continue;
    const closings = CLOSINGS.flatMap((type) => eventsOf(host, type));
    const statuses = new Map(closings.map(({ leg, event }) => [leg, event.outcome.status]));
    for (const { call: id, reason } of host.launchSignals) {
      const status = statuses.get(id);
      const call = calls[id];
      const leftToolRunning = (): boolean =>
        calls.some(
          ({ leg, runs }) => calls[leg ?? -1]?.child === call?.child && runs.some(({ aborted }) => aborted),
        );
      // A framework may leave a call of its own open beside its answer.
      const mayStop =
        status !== 'completed' || modelCalls[call?.turn ?? -1]?.viaClient || (reason && leftToolRunning());
      const problem = reason
        ? (!mayStop && 'was told to stop, although its child had answered') ||
          (!(reason.name === 'AbortError' && reason.message) && 'was told to stop with no AbortError')
        : status !== undefined &&
          status !== 'completed' &&
          `was not told to stop, although it ended as ${status}`;
      if (problem) return fail(ended.ms, call, `The launch of "${call?.name}" ${problem}.`);
    }
  }
  return undefined;
}
