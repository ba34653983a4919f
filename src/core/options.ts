import type { Listener } from './events.ts';
import type { Launcher } from './lifecycle.ts';
import type { Limits } from './limits.ts';
import type { Model, Tool } from './model.ts';
import type { Runner } from './runner.ts';
import type { Store } from './store.ts';

export interface AgentDefinition {
  /** The display name. Calls name an agent by its id, which is its key in `agents`. */
  name?: string;
  /** Tells other agents what to delegate to it. */
  description?: string;
  instructions?: string;
  model?: Model;
  tools?: Record<string, Tool>;
  /** The agents that it may delegate to. By default, all but the top one. */
  delegates?: readonly string[];
  maxModelCalls?: number | null;
  /** Replaces the built-in loop. */
  runner?: Runner;
}

export interface CoreOptions {
  /** The id of the agent that the user talks to. */
  top: string;
  agents: Record<string, AgentDefinition>;
  /** For the agents that have no model or runner of their own. */
  model?: Model;
  limits?: Partial<Limits>;
  store?: Store;
  launcher?: Launcher;
  onEvent?: Listener;
}
