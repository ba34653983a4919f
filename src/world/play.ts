import { describeError } from '../core/text.ts';
import type { History } from '../history/history.ts';
import { type Feature, featuresOf, unhandledBy, unplayableBy } from '../scenario/features.ts';
import { pluginKeysOf } from '../scenario/plugins.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Engine, Plan, Run, RunOptions, Scheduler } from '../sim/engine.ts';
import { User } from './host/user.ts';
import { missedTrouble } from './missed.ts';
import { armProbe, chooseClaims, type ResumableClaim } from './probe.ts';
import { ANY_ROLE, Habits } from './rehearsal/habits.ts';
import { miswiring, refuseIfChildless } from './rehearsal/miswiring.ts';
import { rehearsalOf, rehearse } from './rehearsal/rehearsal.ts';
import { emptyHistory, Stage } from './stage.ts';
import type { Target } from './target.ts';

const learnt = new WeakMap<Target, Habits>();
const nothingToLearn = new Habits();

/** Loaded for the first target that needs it. */
let network: typeof import('./sandbox/network.ts') | undefined;

export interface PlayOptions extends Pick<RunOptions, 'seed' | 'search' | 'watchLeaks' | 'driver'> {
  /** How many claims that a child is resumable to test, each in a replay of its own. */
  probes?: number;
  maxOperations?: number;
  /** Nobody named the scenario, so it is not played if it has trouble that the target does not say it handles. */
  unasked?: boolean;
}

export interface Played extends Pick<Run<void>, 'plan' | 'mayHaveLeaked' | 'errands'> {
  history: History;
}

/** Goes on until nothing is scheduled, then disposes of the target and notes what it left behind. */
async function runToEnd(stage: Stage, user: User): Promise<void> {
  const { sim, history } = stage;
  const { lastTimerAtMs, pendingTimers } = await sim.idle();
  const { process, running } = user;
  if (pendingTimers > 0) history.strays.push('A repeating timer was never cleared.');
  // While an operation hangs, a timer that bounds it is no stray.
  else if (!process.hasOpenOperations && (lastTimerAtMs ?? 0) > history.ended.ms)
    history.lateTimerMs = lastTimerAtMs ?? null;
  process.recording = false;
  user.shutDown();
  await sim.idle();
  const subscriptions = running?.subscriptions?.() ?? 0;
  if (subscriptions !== 0)
    history.strays.push(`${subscriptions} subscriptions were still held after it was closed.`);
  history.strays.push(...(running?.strays?.() ?? []));
}

async function playOnce(
  engine: Engine,
  scenario: Scenario,
  target: Target,
  habits: Habits,
  options: PlayOptions,
  claim?: ResumableClaim,
): Promise<Played> {
  const { seed, search, watchLeaks, driver, maxOperations } = options;
  if (!target.direct) network ??= await import('./sandbox/network.ts');
  if (target.prepare) await target.prepare();
  let stage: Stage | undefined;
  let user: User | undefined;
  const body = (sim: Scheduler): Promise<void> => {
    stage = new Stage(sim, scenario, target, habits, maxOperations);
    user = new User(stage, target.direct ? undefined : network?.connect);
    if (claim) armProbe(stage, user, claim);
    return runToEnd(stage, user);
  };
  const plan = search === undefined ? (scenario.schedule as Plan | undefined) : undefined;
  const run = await engine
    .run(body, { seed, search, plan, watchLeaks, driver })
    .finally(() => user?.untieTimers?.());
  if (run.end === 'threw' || !stage || !user) throw run.error;
  // What a run that was cut short still has in flight must not reach its history.
  user.process.alive = user.process.recording = false;

  const { history } = stage;
  history.ties = run.ties;
  history.missed = missedTrouble(stage);
  for (const error of run.unhandled)
    history.strays.push(`An error was never handled: ${describeError(error)}`);
  if (run.leaks.length > 0 && (history.inconclusive === null || history.capped)) {
    history.inconclusive = `Real time leaked into the run: ${run.leaks.join('; ')}`;
    history.capped = false;
  } else if (run.end === 'returned') {
    history.inconclusive ??= miswiring(history, habits, stage.roundError);
  } else if (history.unsupported === null && history.inconclusive === null && !history.runaway) {
    history.inconclusive = `The run was still going after ${run.steps} steps.`;
    history.capped = true;
  }
  return { history, plan: run.plan, mayHaveLeaked: run.mayHaveLeaked, errands: run.errands };
}

async function habitsOf(engine: Engine, target: Target): Promise<Habits> {
  // The core's results say what they mean. A framework around it still loads parts of itself at first use.
  if (target.contract && target.direct) return nothingToLearn;
  const rehearsal = async (scenario: Scenario, guess: Habits): Promise<History> =>
    (await playOnce(engine, scenario, target, guess, { seed: 1 })).history;
  const habits = learnt.get(target) ?? (await rehearse(target, rehearsal));
  learnt.set(target, habits);
  return habits;
}

/** The rehearsal as it went when the target was new, and as it goes now. */
export async function rehearseAgain(engine: Engine, target: Target): Promise<[History, History] | undefined> {
  const habits = await habitsOf(engine, target);
  if (!habits.rehearsal) return undefined;
  const { history } = await playOnce(engine, rehearsalOf(ANY_ROLE), target, habits, { seed: 1 });
  return [habits.rehearsal, history];
}

/** How a scenario spells the features that are not named after their key or value. */
const keysOf: Partial<Record<Feature, string>> = {
  'top-budget': "the top agent's maxModelCalls",
  'call-budget': "a call's maxModelCalls",
  launch: 'start.fault',
  outage: 'store.outages (or lands, damage or claims)',
  wake: 'host.wake',
  host: 'host.ids, host.context or host.budgets',
  'tool-call-id': 'toolCallId',
  'broken-arguments': 'arguments: broken',
  nesting: 'a child that delegates',
  'context-window': 'model.contextWindow',
  'looping-lead': "the top agent's repeat: forever",
  'long-report': "a long says or size beside a child's calls",
  'many-tools': 'a large count of tool calls',
  forgery: 'forges',
  'tool-value': 'returns',
  'endless-stream': 'fault: keep-alive or blanks',
};

const spelt = (feature: Feature, scenario: Scenario): string =>
  feature === 'plugins' ? pluginKeysOf(scenario).join(', ') : (keysOf[feature] ?? feature);

/** Runs a scenario against a target. It follows the scenario's `schedule`, unless it is told to search. */
export async function play(
  engine: Engine,
  scenario: Scenario,
  target: Target,
  options: PlayOptions,
): Promise<Played> {
  const used = target.contract && target.approvals && !target.lacks ? undefined : featuresOf(scenario);
  const missing = unplayableBy(target).filter((feature) => used?.has(feature));
  const unhandled = options.unasked ? unhandledBy(target).filter((kind) => used?.has(kind)) : [];
  if (missing.length > 0 || unhandled.length > 0) {
    const why =
      missing.length > 0
        ? {
            unsupported: `${target.name} cannot express: ${missing.map((feature) => spelt(feature, scenario)).join(', ')}.`,
          }
        : { unsupported: `${target.name} does not say that it handles: ${unhandled.join(', ')}.`, unhandled };
    return {
      history: { ...emptyHistory(scenario, target), ...why },
      plan: () => ({}),
      mayHaveLeaked: false,
      errands: 0,
    };
  }
  const habits = await habitsOf(engine, target);
  const played = await playOnce(engine, scenario, target, habits, options);
  const { history } = played;
  // Otherwise the few built-in scenarios that need no child would pass it.
  if (options.unasked && !target.contract) refuseIfChildless(history, habits);
  if (!options.probes || history.inconclusive !== null || history.capped) return played;
  for (const claim of chooseClaims(history, options.probes, options.seed)) {
    const replay = await playOnce(engine, scenario, target, habits, options, claim);
    history.probes.push({ call: claim.call, at: claim.result.at, history: replay.history });
  }
  return played;
}
