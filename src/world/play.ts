import { formatDuration } from '../core/duration.ts';
import { describeError } from '../core/text.ts';
import type { History } from '../history/history.ts';
import { featuresOf } from '../scenario/features.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Engine, Plan, Run, RunOptions, Scheduler } from '../sim/engine.ts';
import { toolCallIdOf } from './markers.ts';
import { armProbe, chooseClaims, type ResumableClaim } from './probe.ts';
import { emptyHistory, Stage } from './stage.ts';
import type { Target } from './target.ts';
import { User } from './user.ts';

/** Room for 80,000 turns in a row, each with several calls. */
const DEFAULT_MAX_OPERATIONS = 500_000;

/** Loaded for the first target that needs it. */
let network: typeof import('./fetch/network.ts') | undefined;

export interface PlayOptions extends Pick<RunOptions, 'seed' | 'search' | 'watchLeaks' | 'driver'> {
  /** How many claims that a child is resumable to test, each in a replay of its own. */
  probes?: number;
  maxOperations?: number;
}

export interface Played extends Pick<Run<void>, 'plan' | 'mayHaveLeaked'> {
  history: History;
}

/** Goes on until nothing is scheduled, then disposes of the target and notes what it left behind. */
async function runToEnd(stage: Stage, user: User): Promise<void> {
  const { sim, history } = stage;
  const { lastTimerAtMs, pendingTimers } = await sim.idle();
  const { process, running } = user;
  if (pendingTimers > 0) history.strays.push('A repeating timer was never cleared.');
  // While an operation hangs, a timer that bounds it is no stray.
  else if (!process.hasOpenOperations && (lastTimerAtMs ?? 0) > history.ended.ms) {
    history.strays.push(
      `A timer was left to fire at ${formatDuration(lastTimerAtMs ?? 0)}, after all work had ended.`,
    );
  }
  process.recording = false;
  user.shutDown();
  await sim.idle();
  const subscriptions = running?.subscriptions?.() ?? 0;
  if (subscriptions > 0)
    history.strays.push(`${subscriptions} subscriptions were still held after it was closed.`);
  history.strays.push(...(running?.strays?.() ?? []));
}

/** A target that was scripted to delegate, and shows no sign of having tried, is not being tested. */
function miswiring({ modelCalls, rounds, calls, legs, agents, host }: History): string | null {
  if (
    modelCalls.length === 0 &&
    rounds.some(({ armed, outcome }) => armed && outcome !== 'stopped' && outcome !== 'crashed')
  ) {
    return 'The target never called the simulated model.';
  }
  if (legs.length > 0 || !host.context) return null;
  const children = new Set(agents.slice(1).map(({ id }) => id));
  // A framework may reject a whole turn for one bad name or tool-call id, which the invariants then judge.
  const rejectable = new Set(
    calls
      .filter(
        ({ id, kind, subject, toolCallId }) =>
          toolCallId !== toolCallIdOf(id) || (kind === 'delegate' && !children.has(subject)),
      )
      .map(({ turn }) => turn),
  );
  const ignored = calls.find(
    ({ kind, subject, turn, launch, ids, results: [result] }) =>
      kind === 'delegate' &&
      children.has(subject) &&
      !modelCalls[turn ?? -1]?.aborted &&
      !(rejectable.has(turn) && result?.claim.status !== 'completed') &&
      !launch &&
      ids.childId === undefined &&
      result?.claim.reason === undefined &&
      result?.claim.status !== 'start_unconfirmed',
  );
  if (!ignored) return null;
  const said = ignored.results[0] ? ` The model was told: ${ignored.results[0].text.slice(0, 200)}` : '';
  return `The target never showed the delegation ${ignored.name}: no child of ${ignored.subject} called the model.${said}`;
}

async function playOnce(
  engine: Engine,
  scenario: Scenario,
  target: Target,
  options: PlayOptions,
  claim?: ResumableClaim,
): Promise<Played> {
  const { seed, search, watchLeaks, driver, maxOperations = DEFAULT_MAX_OPERATIONS } = options;
  if (!target.direct) network ??= await import('./fetch/network.ts');
  if (target.prepare) await target.prepare();
  let stage: Stage | undefined;
  let user: User | undefined;
  const body = (sim: Scheduler): Promise<void> => {
    stage = new Stage(sim, scenario, target, maxOperations);
    user = new User(stage, target.direct ? undefined : network?.connect);
    if (claim) armProbe(stage, user, claim);
    return runToEnd(stage, user);
  };
  const plan = search === undefined ? (scenario.schedule as Plan | undefined) : undefined;
  const run = await engine.run(body, { seed, search, plan, watchLeaks, driver });
  if (run.end === 'threw' || !stage || !user) throw run.error;
  // What a run that was cut short still has in flight must not reach its history.
  user.process.alive = user.process.recording = false;

  const { history } = stage;
  history.ties = run.ties;
  for (const error of run.unhandled)
    history.strays.push(`An error was never handled: ${describeError(error)}`);
  if (run.leaks.length > 0 && (history.inconclusive === null || history.capped)) {
    history.inconclusive = `Real time leaked into the run: ${run.leaks.join('; ')}`;
    history.capped = false;
  } else if (run.end === 'returned') {
    history.inconclusive ??= miswiring(history);
  } else if (history.unsupported === null && history.inconclusive === null) {
    history.inconclusive = `The run was still going after ${run.steps} steps.`;
    history.capped = true;
  }
  return { history, plan: run.plan, mayHaveLeaked: run.mayHaveLeaked };
}

/** Runs a scenario against a target. It follows the scenario's `schedule`, unless it is told to search. */
export async function play(
  engine: Engine,
  scenario: Scenario,
  target: Target,
  options: PlayOptions,
): Promise<Played> {
  const used = target.lacks?.length ? featuresOf(scenario) : undefined;
  const missing = target.lacks?.filter((feature) => used?.has(feature)) ?? [];
  if (missing.length > 0) {
    const unsupported = `${target.name} cannot express: ${missing.join(', ')}.`;
    return {
      history: { ...emptyHistory(scenario, target), unsupported },
      plan: () => ({}),
      mayHaveLeaked: false,
    };
  }
  const played = await playOnce(engine, scenario, target, options);
  const { history } = played;
  if (!options.probes || history.inconclusive !== null) return played;
  for (const claim of chooseClaims(history, options.probes, options.seed)) {
    const replay = await playOnce(engine, scenario, target, options, claim);
    history.probes.push({ call: claim.call, at: claim.told.at, history: replay.history });
  }
  return played;
}
