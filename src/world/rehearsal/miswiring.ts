import type { History } from '../../history/history.ts';
import type { Habits } from './habits.ts';

const UNMARKED = ' A request to the model held neither the prompt nor a task: pass them on unchanged.';

/**
 * A target that was scripted to delegate, and has never been seen to, is not being tested. One that starts its
 * children in a rehearsal and not here is for the invariants to judge.
 */
export function miswiring(history: History, habits: Habits, roundError?: string): string | null {
  const { modelCalls, rounds, calls, legs, agents, host, sideCalls, invalidRequests, target } = history;
  if (invalidRequests.length > 0) return null;
  const failure = roundError ? ` The round failed with: ${roundError.slice(0, 300)}` : '';
  const hint = (sideCalls.length > 0 ? UNMARKED : '') + failure;
  if (
    modelCalls.length === 0 &&
    // A host that was drained while a round was starting up never got its prompt.
    history.drains.length === 0 &&
    rounds.some(({ armed, outcome }) => armed && outcome !== 'stopped' && outcome !== 'crashed')
  ) {
    return `The target is miswired: it never called the simulated model as its top agent.${hint}`;
  }
  if (target.contract || !host.context) return null;
  const tools = calls.filter(({ kind, asks }) => kind === 'tool' && !asks);
  const real = tools.find(({ shown, results }) => shown && results[0] && results[0].claim.status !== 'error');
  if (real && tools.every(({ runs }) => runs.length === 0)) {
    return `The target is miswired: its own code answered a scenario's tool, where the world's should have. Look the tool's function up at each call. The model was told: ${real.results[0]?.text.slice(0, 200)}`;
  }
  const children = new Set(agents.slice(1).map(({ id }) => id));
  const started = new Set(legs.map(({ agent }) => habits.of(agent)));
  const ignored = calls.find(
    ({ kind, subject, turn, launch, results: [result] }) =>
      kind === 'delegate' &&
      children.has(subject) &&
      !habits.of(subject).starts &&
      !started.has(habits.of(subject)) &&
      !modelCalls[turn ?? -1]?.aborted &&
      !launch &&
      result?.claim.reason === undefined,
  );
  if (!ignored) return null;
  const said = ignored.results[0] ? ` The model was told: ${ignored.results[0].text.slice(0, 200)}` : '';
  return `The target is miswired: it never showed the delegation ${ignored.name}, since no child of ${ignored.subject} called the model.${hint}${said}`;
}

/** A target that started no child in any rehearsal, or here, cannot be judged by this run. */
export function refuseIfChildless(history: History, { roles }: Habits): void {
  if (history.legs.length + history.invalidRequests.length > 0) return;
  if ([...roles.values()].some(({ starts }) => starts)) return;
  const cause = history.unsupported ? ` ${history.unsupported}` : '';
  history.inconclusive ??= `The target is miswired: it started no child for a healthy delegation.${cause}`;
  history.unsupported = null;
}
