import type { Claim, History } from '../../history/history.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { BATCH } from '../../world/missed.ts';
import { turnFinder } from '../../world/provider/script.ts';

export const TIE = 'same-instant tie';

/** A failure that was read from a result's words is `error` in the history. */
const statusOf = ({ status }: Claim): string => (status === 'error' ? 'failed' : status);

/** The statuses, reasons, faults and ties that a run came to. A fault counts only if its operation began. */
export function reachedIn(history: History, scenario: Scenario): Set<string> {
  const reached = new Set<string>();
  const add = (kind: string, name: string | undefined) => name && reached.add(`${kind} ${name}`);
  const turnsOf = new Map(scenario.agents.map((agent) => [agent.id, turnFinder(agent)]));

  for (const { agent, turn, fault, outcome, calls, notices } of history.modelCalls) {
    for (const { claim } of notices) {
      add('status', statusOf(claim));
      add('reason', claim.reason);
    }
    add('model fault', outcome === 'too-long' ? outcome : fault);
    for (const id of calls) {
      const call = history.calls[id];
      const place = Number(call?.place?.split('.')[1]);
      const scripted = turnsOf.get(agent)?.(turn).turn.calls?.[place - 1];
      if (call?.launch) add('start fault', scripted?.start?.fault);
      if (call?.runs.length) add('tool fault', scripted?.fault);
    }
  }
  for (const { kind, results } of history.calls) {
    const [result] = results;
    if (kind === 'tool' || !result) continue;
    add(kind === 'send' ? 'send' : 'status', statusOf(result.claim));
    add('reason', result.claim.reason);
  }
  for (const { outcome } of history.rounds) add('round', outcome);
  if (history.writes.length > 0) add('store fault', scenario.store?.fault);
  if (history.calls.some(({ batch = 1 }) => batch > 1)) reached.add(BATCH);
  if (history.ties > 0) reached.add(TIE);
  return reached;
}
