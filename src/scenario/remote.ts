import { shown } from './input-error.ts';
import type { Scenario } from './schema.ts';

/** By then the core would have ended a turn that it could see. */
export const TOO_SLOW_MS = 3_600_000;

/**
 * The first key that cannot be played beside `runner: remote`. The core can bound and keep nothing that a remote
 * runner does on the way, so it is judged only on plain answers.
 */
export function beyondRemoteRunner(scenario: Scenario): string | undefined {
  const { agents, events = [] } = scenario;
  const remote = agents.filter(({ runner }) => runner === 'remote');
  if (remote.length === 0) return undefined;
  if (remote[0] === agents[0]) return 'the top agent';
  const section = (['limits', 'model', 'host', 'store'] as const).find((key) => scenario[key]);
  if (section) return `"${section}"`;
  const event = events.find((each) => each.do !== 'prompt');
  if (event) return `"do: ${event.do}"`;
  for (const { id, script } of remote) {
    const place = `in the script of ${shown(id)}`;
    if (script.some(({ calls }) => calls)) return `"calls" ${place}`;
    if (script.some(({ fault }) => fault)) return `"fault" ${place}`;
    if (script.some(({ takes = 0 }) => takes >= TOO_SLOW_MS)) return `"takes" of an hour or more ${place}`;
  }
  const calls = agents.flatMap(({ script }) => script.flatMap((turn) => turn.calls ?? []));
  if (calls.some(({ send }) => send)) return '"send"';
  return calls.some(({ start }) => start?.fault) ? '"start.fault"' : undefined;
}
