import { checkLimit, type Limits, limitKinds, OptionError } from '../core/limits.ts';
import type { CoreOptions } from '../core/options.ts';
import { type Claim, type Design, designs } from '../history/history.ts';
import { type Feature, features, type Hardship, hardships } from '../scenario/features.ts';
import type { Running, Target, World } from '../world/target.ts';

/** A value, or a function that makes one for each run. */
export type PerRun<T> = T | ((world: World) => T);

/** A sub-agent that a name alone cannot reach. */
export interface SubAgentCall {
  tool: string;
  /** Arguments that are sent as they are, such as the name of the agent. The task goes into the others. */
  input?: Record<string, unknown>;
  /** The tool passes the conversation itself to the sub-agent. */
  handoff?: boolean;
}

export type SubAgent = string | SubAgentCall;

export interface Cast<Tool = object> {
  name?: string;
  /** Which sub-agent plays each scenario agent. `'*'`, or else the first, plays the rest. A string plays all. */
  subAgents: string | Record<string, SubAgent> | ((scenarioAgent: string) => SubAgent);
  /** Ordinary tools that play the script's. In a simulated run their own code never runs. */
  tools?: readonly Tool[];
  /** The same, for tools that need approval. They keep that setting, and play the calls that a person is asked about. */
  guardedTools?: readonly Tool[];
  /** Scenarios that need one of these are `unsupported`, and none is generated. */
  lacks?: readonly Feature[];
  /** How long `fetch` waits for a silent server, if you have changed Node's five minutes. Null is for ever. */
  fetchTimeout?: number | null;
}

/** The tools that go with a delegation that returns before its child has ended. */
export interface Background {
  wait?: string;
  cancel?: string;
  list?: string;
}

/** What must be said of delegation code that is not the core. */
export interface Conduct {
  /** The bounds that the agents keep. Only these are held against them. */
  promises?: Partial<Limits> | Target['promises'];
  /** What a result says of itself, where its words do not make that plain. JSON text arrives parsed. */
  claim?(
    // biome-ignore lint/suspicious/noExplicitAny: only its author knows the shape of a result.
    output: any,
    isError: boolean,
  ): Pick<Claim, 'status' | 'childId' | 'cancelledChildren' | 'earlierChars'> | undefined;
  /** The hard kinds of trouble that the agents are meant to survive. `run` and `check` then bring these too. */
  handles?: readonly Hardship[];
  /** The exemptions that the agents are meant to do without. */
  strict?: readonly Design[];
  /** Names the tools that wait for, cancel and list children, where their names do not show it. */
  background?: Background;
}

export interface ByAgent<Agent, RunOptions> extends Cast, Conduct {
  /** The top agent. */
  agent: PerRun<Agent | Promise<Agent>>;
  /** Whether it streams. By default the scenario says, but a LangGraph graph does not. */
  streaming?: PerRun<boolean>;
  /** Passed to the framework with each round. */
  options?: PerRun<RunOptions>;
}

export interface ByPrompt<Tool = object> extends Cast<Tool>, Conduct {
  /** Your own entry point, which runs one round. */
  prompt: Running['prompt'];
}

export interface ByStart<Tool = object> extends Cast<Tool>, Conduct {
  /** Makes a new conversation for each run. */
  start(world: World): Conversation | Promise<Conversation>;
}

export type Conversation = Pick<Running, 'prompt' | 'stop' | 'dispose'>;

export interface ByCore extends Cast {
  /** What you give to `createCore`. Its runners are tested, under each scenario's limits. */
  core: CoreOptions;
}

/** What a user tells a preset. */
export type OwnAgents<Agent, RunOptions> = ByAgent<Agent, RunOptions> | ByPrompt | ByStart | ByCore;

const ENTRIES = ['agent', 'prompt', 'start', 'core'];
const CONDUCT = ['promises', 'handles', 'strict', 'claim', 'background'];
const KEYS = [
  'name',
  'subAgents',
  'tools',
  'guardedTools',
  'lacks',
  'fetchTimeout',
  ...CONDUCT,
  'streaming',
  'options',
  ...ENTRIES,
];

const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** tsx checks no types, and a misspelt option would silently test something else. */
export function checkOwnAgents(own: Cast<unknown> & Conduct): void {
  if (!isRecord(own)) throw new OptionError('A preset', 'takes an object of options');
  const given = Object.entries(own).flatMap(([key, value]) => (value === undefined ? [] : key));
  const unknown = given.find((key) => !KEYS.includes(key));
  if (unknown) throw new OptionError(unknown, `is not an option of a target. Use: ${KEYS.join(', ')}`);
  if (given.filter((key) => ENTRIES.includes(key)).length !== 1) {
    throw new OptionError('agent', 'must be given, or else one of `prompt`, `start` and `core`');
  }
  for (const key of ['prompt', 'start', 'claim']) {
    if (given.includes(key) && typeof own[key] !== 'function')
      throw new OptionError(key, 'must be a function');
  }
  const unused = given.includes('core') && given.find((key) => key !== 'promises' && CONDUCT.includes(key));
  if (unused) throw new OptionError(unused, 'has no use with `core`, whose tools and results are known');
  checkSubAgents(own.subAgents);
  checkBackground(own.background ?? {});
  for (const key of ['tools', 'guardedTools'] as const)
    if (own[key] && !Array.isArray(own[key])) throw new OptionError(key, 'must be a list');
  if (own.guardedTools?.some((tool) => own.tools?.includes(tool)))
    throw new OptionError('guardedTools', 'holds a tool that is also in `tools`');
  if (own.guardedTools && given.includes('prompt'))
    throw new OptionError(
      'guardedTools',
      'needs `start` in place of `prompt`, so that your host can call `world.askPerson`',
    );
  checkLimit('fetchTimeout', 'duration', own.fetchTimeout);
  checkDeclared(own, own.promises);
}

function checkList(option: string, given: unknown, valid: readonly string[]): void {
  const unknown = Array.isArray(given) ? given.filter((name) => !valid.includes(name)) : [];
  if (!given || (Array.isArray(given) && unknown.length === 0)) return;
  const found = unknown.length > 0 ? `. It holds ${JSON.stringify(unknown[0])}` : '';
  throw new OptionError(option, `must be a list of these: ${valid.join(', ')}${found}`);
}

/** What any target says of itself. A misspelt name would be no promise at all. */
export function checkDeclared(
  { lacks, handles, strict }: Pick<Target, 'lacks' | 'handles' | 'strict'>,
  promised: object = {},
): void {
  checkList('lacks', lacks, features);
  checkList('handles', handles, hardships);
  checkList('strict', strict, designs);
  for (const [limit, value] of Object.entries(promised ?? {})) {
    if (!Object.hasOwn(limitKinds, limit)) throw new OptionError(`promises.${limit}`, 'is not a limit');
    checkLimit(`promises.${limit}`, limitKinds[limit as keyof Limits], value);
  }
}

function checkSubAgents(subAgents: unknown): void {
  if (typeof subAgents === 'function' || isName(subAgents)) return;
  // A list has always worked as a mapping without names, whose first plays all.
  const entries = subAgents instanceof Object ? Object.entries(subAgents) : [];
  if (entries.length === 0) throw new OptionError('subAgents', 'must name a sub-agent');
  for (const [role, subAgent] of entries) {
    if (isName(subAgent)) continue;
    const { tool, input = {}, handoff = false, ...rest } = { ...subAgent };
    if (!isName(tool) || !isRecord(input) || typeof handoff !== 'boolean' || Object.keys(rest).length > 0) {
      throw new OptionError(`subAgents.${role}`, 'must be a name, or { tool, input, handoff }');
    }
  }
}

function checkBackground(background: unknown): void {
  const fits = ([key, name]: [string, unknown]): boolean =>
    ['wait', 'cancel', 'list'].includes(key) && (name === undefined || isName(name));
  if (!isRecord(background) || !Object.entries(background).every(fits)) {
    throw new OptionError('background', 'must be { wait, cancel, list }, each the name of a tool');
  }
}

export function playerOf({ subAgents }: Cast<unknown>, scenarioAgent: string): SubAgentCall {
  const asCall = (subAgent: SubAgent): SubAgentCall =>
    (isRecord(subAgent) ? subAgent : { tool: String(subAgent) }) as SubAgentCall;
  if (typeof subAgents === 'string') return asCall(subAgents);
  if (typeof subAgents === 'function') return asCall(subAgents(scenarioAgent));
  const key = [scenarioAgent, '*', ...Object.keys(subAgents)].find((id) => Object.hasOwn(subAgents, id));
  return asCall(subAgents[key as string] as SubAgent);
}

/** The scenario agents that have a player of their own. */
export const rolesOf = ({ subAgents }: Cast<unknown>): string[] =>
  isRecord(subAgents) ? Object.keys(subAgents).filter((role) => role !== '*') : [];
