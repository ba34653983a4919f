import { checkLimit, type Limits, limitKinds, OptionError } from '../core/limits.ts';
import type { CoreOptions } from '../core/options.ts';
import type { Feature } from '../scenario/features.ts';
import type { Running, Target, World } from '../world/target.ts';

/** A value, or a function that makes one for each run. */
export type PerRun<T> = T | ((world: World) => T);

export interface Cast {
  name?: string;
  /** Which sub-agent plays each scenario agent. `'*'`, or else the first, plays the rest. A string plays all. */
  subAgents: string | Record<string, string> | ((scenarioAgent: string) => string);
  /** Ordinary tools that play the script's. In a simulated run their own code never runs. */
  tools?: readonly object[];
  /** Scenarios that need one of these are `unsupported`, and none is generated. */
  lacks?: readonly Feature[];
  /** How long `fetch` waits for a silent server, if you have changed Node's five minutes. Null is for ever. */
  fetchTimeout?: number | null;
}

interface Promises {
  /** The bounds that the agents keep. Only these are held against them. */
  promises?: Partial<Limits> | Target['promises'];
}

export interface ByAgent<Agent, RunOptions> extends Cast, Promises {
  /** The top agent. */
  agent: PerRun<Agent | Promise<Agent>>;
  /** Whether it streams. By default the scenario says. */
  streaming?: boolean;
  /** Passed to the framework with each round. */
  options?: PerRun<RunOptions>;
}

export interface ByPrompt extends Cast, Promises {
  /** Your own entry point, which runs one round. */
  prompt: Running['prompt'];
}

export interface ByCore extends Cast {
  /** What you give to `createCore`. Its runners are tested, under each scenario's limits. */
  core: CoreOptions;
}

/** What a user tells a preset. */
export type OwnAgents<Agent, RunOptions> = ByAgent<Agent, RunOptions> | ByPrompt | ByCore;

const KEYS = [
  'name',
  'subAgents',
  'tools',
  'lacks',
  'fetchTimeout',
  'promises',
  'agent',
  'streaming',
  'options',
  'prompt',
  'core',
];

/** tsx checks no types, and a misspelt option would silently test something else. */
export function checkOwnAgents(own: Cast & Promises): void {
  const given = Object.entries(own).flatMap(([key, value]) => (value === undefined ? [] : key));
  const unknown = given.find((key) => !KEYS.includes(key));
  if (unknown) throw new OptionError(unknown, `is not an option of a target. Use: ${KEYS.join(', ')}`);
  if (given.filter((key) => ['agent', 'prompt', 'core'].includes(key)).length !== 1) {
    throw new OptionError('agent', 'must be given, or else one of `prompt` and `core`');
  }
  if (typeof own.subAgents !== 'function' && Object.keys(own.subAgents ?? {}).length === 0)
    throw new OptionError('subAgents', 'must name a sub-agent');
  if (own.tools && !(Array.isArray(own.tools) && own.tools.every((tool) => tool instanceof Object))) {
    throw new OptionError('tools', 'must be a list of the tool objects themselves');
  }
  checkLimit('fetchTimeout', 'duration', own.fetchTimeout);
  for (const [limit, value] of Object.entries(own.promises ?? {})) {
    if (!Object.hasOwn(limitKinds, limit)) throw new OptionError(`promises.${limit}`, 'is not a limit');
    checkLimit(`promises.${limit}`, limitKinds[limit as keyof Limits], value);
  }
}

export function playerOf({ subAgents }: Cast, scenarioAgent: string): string {
  if (typeof subAgents === 'string') return subAgents;
  if (typeof subAgents === 'function') return subAgents(scenarioAgent);
  const key = [scenarioAgent, '*', ...Object.keys(subAgents)].find((id) => Object.hasOwn(subAgents, id));
  return subAgents[key as string] as string;
}
