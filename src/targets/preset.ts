import { setMaxListeners } from 'node:events';
import { OptionError } from '../core/limits.ts';
import type { Runner } from '../core/ports/runner.ts';
import { type Feature, features, hardships } from '../scenario/features.ts';
import type { Target, World } from '../world/target.ts';
import { simulatedFetch } from '../world/wire/index.ts';
import { claimOf } from './claim.ts';
import { coreTarget, phraseForCore } from './core.ts';
import {
  type ByAgent,
  type ByCore,
  type ByPrompt,
  type ByStart,
  type Conversation,
  checkOwnAgents,
  type PerRun,
  playerOf,
  rolesOf,
} from './own-agents.ts';
import { untilOwnLimit } from './own-limit.ts';
import { type Dialect, Phraser } from './phrase.ts';
import { phraseTool, type Simulated, type StandIn } from './stand-in.ts';

/** What a preset needs to stand where the user's own host would. */
export interface Host<RunOptions> {
  world: World;
  streaming: boolean;
  options: RunOptions | undefined;
  /** Whether to approve a call of this tool: only if the script has called it. */
  approves(tool: string): boolean;
  /** The same, except that the scripted person is asked about a guarded tool. */
  decide(tool: string, input: unknown): Promise<boolean>;
}

/** What a preset knows of its framework. */
export interface Framework<Agent, RunOptions, Tool = object> extends Omit<Dialect, keyof Simulated> {
  name?: Target['framework'];
  /** The texts in which it tells a model that a call has failed. */
  failures?: RegExp;
  standIn: StandIn<Tool>;
  /** Runs rounds, each with the transcript of those before, and tells the world as calls settle. */
  converse?(agent: Agent, host: Host<RunOptions>): Conversation;
}

/** Any other feature, such as one that is added later, is taken to need the core. */
const PORTABLE: readonly Feature[] = [
  'wait',
  'cancel',
  'list',
  'tool-call-id',
  'nesting',
  'approval',
  'broken-arguments',
  ...hardships,
];

const DEFAULT_NAME = 'your target';

export function presetTarget<Agent, RunOptions, Tool>(
  framework: Framework<Agent, RunOptions, Tool>,
  own: ByAgent<Agent, RunOptions> | ByPrompt<Tool> | ByStart<Tool> | ByCore,
): Target {
  checkOwnAgents(own);
  const isOrdinary = framework.standIn((own.tools ?? []) as Tool[]);
  const isGuarded = framework.standIn((own.guardedTools ?? []) as Tool[], true);
  const simulated: Simulated = { isGuarded, isSimulated: (tool) => isOrdinary(tool) || isGuarded(tool) };
  if ('core' in own && own.core) return onCore(own, simulated);
  const byHost = own as Exclude<typeof own, ByCore>;
  const { name = DEFAULT_NAME, lacks = [], promises: kept = {} } = byHost;
  const promises = typeof kept === 'function' ? kept : () => kept;
  const phraser = new Phraser({ ...framework, ...simulated }, byHost, promises);
  return {
    name,
    framework: framework.name,
    roles: rolesOf(own),
    rawAnswers: 'agent' in own && own.agent !== undefined,
    lacks: features.filter((feature) => !PORTABLE.includes(feature) || lacks.includes(feature)),
    handles: byHost.handles,
    strict: byHost.strict,
    promises,
    ownBudgets: typeof kept !== 'function',
    approvals: own.guardedTools !== undefined,
    phrase: phraser.phrase,
    claim: claimOf(byHost, framework.failures),
    async start(world) {
      world.fetch = simulatedFetch(world, { patienceMs: own.fetchTimeout });
      if ('prompt' in own && own.prompt) return { prompt: own.prompt };
      if ('start' in own && own.start) return checked(await own.start(world));
      return hosted(framework, own as ByAgent<Agent, RunOptions>, world, phraser);
    },
  };
}

function checked(conversation: Conversation): Conversation {
  if (typeof conversation?.prompt !== 'function') throw new OptionError('start', 'must return { prompt }');
  return conversation;
}

async function hosted<Agent, RunOptions>(
  { converse }: Pick<Framework<Agent, RunOptions>, 'converse'>,
  own: ByAgent<Agent, RunOptions>,
  given: World,
  { called, guarded }: Phraser,
): Promise<Conversation> {
  let round: AbortSignal | undefined;
  // After an abort some frameworks still close their calls, with results that no model will read.
  const settled: World['settled'] = (id, output, details) =>
    given.settled(id, output, round?.aborted ? { ...details, isError: true } : details);
  const world = { ...given, settled };
  const made = <T>(value: PerRun<T>): T => (value instanceof Function ? value(world) : value);
  const streaming = made(own.streaming) ?? world.host.streaming;
  if (!converse) throw new OptionError('agent', 'needs the preset of its framework');
  const conversation = converse(await made(own.agent), {
    world,
    streaming,
    options: made(own.options),
    approves: (tool) => called.has(tool),
    decide: async (tool, input) =>
      guarded.has(tool) ? world.askPerson(input, { signal: round }) : called.has(tool),
  });
  return {
    ...conversation,
    prompt(text, signal) {
      round = signal;
      // Mastra adds a listener for each step, and Node would warn of a leak.
      setMaxListeners(0, signal);
      return conversation.prompt(text, signal);
    },
  };
}

function onCore(own: ByCore, simulated: Simulated): Target {
  const { name = DEFAULT_NAME, lacks, core } = own;
  const runnerOf = (id: string): Runner => {
    const runner = Object.hasOwn(core.agents, id) && core.agents[id]?.runner;
    if (runner) return runner;
    throw new OptionError(
      'core',
      `has no agent "${id}" with a runner. Its agents: ${Object.keys(core.agents).join(', ')}`,
    );
  };
  const runners = (world: World) => (id: string) =>
    untilOwnLimit(runnerOf(id === world.agents[0]?.id ? core.top : playerOf(own, id).tool), world);
  const target = coreTarget([], { name, lacks, runners, hasHooks: true });
  return {
    ...target,
    approvals: own.guardedTools !== undefined,
    start(world) {
      // The scenario's limits are under test, and Node's own would cut in before some of them.
      world.fetch = simulatedFetch(world, { patienceMs: own.fetchTimeout ?? null });
      return target.start(world);
    },
    phrase: (intent, offered) =>
      intent.kind === 'tool' ? phraseTool(intent, offered, simulated) : phraseForCore(intent),
  };
}
