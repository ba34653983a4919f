import type { Conversation } from '../core/conversation.ts';
import { createCore } from '../core/core.ts';
import type { CoreOptions } from '../core/options.ts';
import type { World } from '../world/target.ts';

function withValue(tree: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined ? value : { ...Object(tree), [key]: withValue(Object(tree)[key], rest, value) };
}

/** Options with nothing wrong in them. */
function soundOptions({ agents, tools: names, model, store, launcher, runTool }: World): CoreOptions {
  const tools = Object.fromEntries(names.map((name) => [name, { run: runTool, needsApproval: false }]));
  const definitions = Object.fromEntries(
    agents.map(({ id }, index) => [id, index ? { tools, model } : { tools }]),
  );
  return { top: agents[0]?.id ?? '', agents: definitions, model, store, launcher };
}

/** Gives `prompt` these `files`, or builds a second core with this option. */
export async function misuse(
  world: World,
  conversation: Conversation,
  option: string,
  value: unknown,
): Promise<unknown> {
  if (option === 'files') return conversation.prompt('Look.', { files: value as never });
  return createCore(withValue(soundOptions(world), option.split('.'), value) as CoreOptions);
}
