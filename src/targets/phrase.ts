import type { ToolSpec } from '../core/ports/model.ts';
import { runningWorld } from '../world/sandbox/network.ts';
import type { Intent, Phrase, Target, World } from '../world/target.ts';
import { type BackgroundIntent, companionOf, phraseCompanion } from './background.ts';
import { callsTo, phraseDelegation } from './delegation.ts';
import { type Cast, type Conduct, playerOf, rolesOf, type SubAgentCall } from './own-agents.ts';
import { phraseTool, type Simulated } from './stand-in.ts';

/** What a framework adds to the ways in which any sub-agent can be reached. */
export interface Dialect extends Simulated {
  /** Its own calls to a sub-agent of this name. */
  callsTo?(subAgent: string, offered: readonly ToolSpec[]): SubAgentCall[];
  /** The sub-agents that stand behind a tool of its own. */
  subAgentsIn?(offered: readonly ToolSpec[]): string[];
  /** How a model would call a sub-agent that it has made up. By default, as a tool of that name. */
  madeUp?(subAgent: string, task: string, offered: readonly ToolSpec[]): Phrase | undefined;
}

const listed = (tools: readonly ToolSpec[]): string => tools.map(({ name }) => name).join(', ') || 'none';

/** Puts the script's calls into the words of a user's tools. */
export class Phraser {
  /** The tools that the script has called. No other is ever approved. */
  readonly called = new Set<string>();
  /** Those of them about which the scripted person is asked. */
  readonly guarded = new Set<string>();
  /** The sub-agents that were found, each with its tool. */
  private readonly found = new Map<string, string>();
  /** Some agent has been offered one of `tools`. */
  private hasSeenTools = false;
  private readonly dialect: Dialect;
  private readonly own: Cast<unknown> & Conduct;
  private readonly promises: Target['promises'];

  constructor(dialect: Dialect, own: Cast<unknown> & Conduct, promises: Target['promises']) {
    this.dialect = dialect;
    this.own = own;
    this.promises = promises;
  }

  readonly phrase: Target['phrase'] = (intent, offered, caller) => {
    this.hasSeenTools ||= offered.some(this.dialect.isSimulated);
    const phrased = this.choose(intent, offered, caller);
    if (offered.some(({ name }) => name === phrased?.name)) this.called.add(phrased?.name as string);
    if (phrased && intent.kind === 'tool' && intent.guarded) this.guarded.add(phrased.name);
    // A `claim` is written for whole results.
    return phrased?.batch && this.own.claim ? { ...phrased, batch: { ...phrased.batch, most: 1 } } : phrased;
  };

  private choose(intent: Intent, offered: readonly ToolSpec[], caller: string): Phrase | undefined {
    switch (intent.kind) {
      case 'tool':
        return this.useTool(intent, offered, caller);
      case 'delegate':
        return this.delegate(intent, offered, caller);
      case 'wait':
      case 'cancel':
      case 'list':
        return this.follow(intent, offered);
      default:
        return undefined;
    }
  }

  private useTool(
    intent: Intent & { kind: 'tool' },
    offered: readonly ToolSpec[],
    caller: string,
  ): Phrase | undefined {
    const world = runningWorld() as World;
    const { tools = [], subAgents } = this.own;
    // With one sub-agent, a child's request is the last in which the tools could have shown.
    const hasOnePlayer = typeof subAgents === 'string' || Object.keys(subAgents).length === 1;
    if (tools.length > 0 && !this.hasSeenTools && hasOnePlayer && caller !== world.agents[0]?.id) {
      world.cannotJudge(
        `Neither the top agent nor its sub-agent has any of \`tools\`. List the very objects that they were given, and no copies. The sub-agent's tools: ${listed(offered)}.`,
      );
    }
    return phraseTool(intent, offered, this.dialect);
  }

  /** The call that reaches the player of a scenario's agent, if these tools have one. */
  private callOf(agent: string, task: string, offered: readonly ToolSpec[]): Phrase | undefined {
    const { tool: name, ...how } = playerOf(this.own, agent);
    const real = offered.filter((tool) => !this.dialect.isSimulated(tool));
    const calls = [...(this.dialect.callsTo?.(name, real) ?? []), ...callsTo(name, real)];
    return phraseDelegation(
      calls.map((call) => ({
        ...call,
        ...how,
        ...(how.input && { input: { ...call.input, ...how.input } }),
      })),
      task,
      real,
    );
  }

  private delegate(
    { agent, task }: Intent & { kind: 'delegate' },
    offered: readonly ToolSpec[],
    caller: string,
  ): Phrase | undefined {
    const world = runningWorld() as World;
    if (!world.agents.some(({ id }, index) => index > 0 && id === agent))
      return this.madeUp(agent, task, offered);
    const { tool: name } = playerOf(this.own, agent);
    const phrased = this.callOf(agent, task, offered);
    if (phrased) {
      this.found.set(name, phrased.name);
      return phrased;
    }
    if (caller === world.agents[0]?.id) {
      // A tool may be gone later, as when time is nearly up or a round starts at the agent that was handed off to.
      if (!this.found.has(name)) world.cannotJudge(this.whyMissing(name, offered));
      return undefined;
    }
    // A child may have a tool of its own for delegating.
    const others = rolesOf(this.own)
      .concat('*')
      .flatMap((role) => this.callOf(role, task, offered) ?? []);
    if (others.length > 0) return others.find(({ handoff }) => !handoff);
    // Where depth is bounded, it is by not offering the tool, and the script may call it all the same.
    return this.promises(world.limits).maxDepth ? this.madeUp(name, task, offered) : undefined;
  }

  private whyMissing(name: string, offered: readonly ToolSpec[]): string {
    if (offered.some((tool) => tool.name === name))
      return `subAgents names "${name}", which is also in \`tools\`. List only ordinary tools there, since their code does not run.`;
    const behind = this.dialect.subAgentsIn?.(offered) ?? [];
    const subAgents = behind.length > 0 ? ` Its sub-agents: ${behind.join(', ')}.` : '';
    return `subAgents names "${name}", which the top agent does not have.${subAgents} Its tools: ${listed(offered)}.`;
  }

  private madeUp(name: string, task: string, offered: readonly ToolSpec[]): Phrase | undefined {
    const phrased = this.dialect.madeUp?.(name, task, offered);
    // A name that the model made up must not reach a real tool that happens to have it.
    return phrased ?? (offered.some((tool) => tool.name === name) ? undefined : { name, input: { task } });
  }

  private follow(intent: BackgroundIntent, offered: readonly ToolSpec[]): Phrase | undefined {
    const real = offered.filter((tool) => !this.dialect.isSimulated(tool));
    const named = this.own.background?.[intent.kind];
    const tool = named
      ? real.find(({ name }) => name === named)
      : companionOf(intent.kind, [...this.found.values()], real);
    if (named && !tool && !this.called.has(named)) {
      runningWorld()?.cannotJudge(
        `background.${intent.kind} names "${named}", which the agent does not have. Its tools: ${listed(real)}.`,
      );
    }
    return tool && phraseCompanion(tool, intent);
  }
}
