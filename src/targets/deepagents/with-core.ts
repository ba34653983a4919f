import { DynamicStructuredTool } from '@langchain/core/tools';
import { createDeepAgent } from 'deepagents';
import { langChainRunner } from '../../adapters/langchain/index.ts';
import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import type { Target, World } from '../../world/target.ts';
import { coreTarget, phraseForCore } from '../core.ts';
import { ordinaryTool } from '../ordinary-tool.ts';
import { modelOf } from './models.ts';

/** deepagents refuses a tool with the name of one of its own, such as `write_file`. */
const renamed = (tool: string): string => `scripted_${tool}`;

/** Not `tool()`, which returns at an abort and so hides from the core that a tool is still running. */
function toolsOf(world: World): DynamicStructuredTool[] {
  const { description, parameters: schema } = ordinaryTool;
  return world.tools.map(
    (name) =>
      new DynamicStructuredTool({
        name: renamed(name),
        description,
        schema,
        func: (input, _runManager, config) => world.runTool(input, { signal: config?.signal }),
      }),
  );
}

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  const target = coreTarget(without, {
    name: 'deepagents+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null, maxRetries: 0, timeout: LONGEST_TIMER_MS });
      const agent = createDeepAgent({ model, tools: toolsOf(world) });
      return () => langChainRunner(agent, { stream: world.host.streaming });
    },
  });
  return {
    ...target,
    phrase: (intent) =>
      phraseForCore(intent.kind === 'tool' ? { ...intent, tool: renamed(intent.tool) } : intent),
  };
}
