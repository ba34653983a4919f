import { DynamicStructuredTool } from '@langchain/core/tools';
import { createDeepAgent } from 'deepagents';
import { langChainRunner } from '../../adapters/langchain/index.ts';
import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import type { Target, World } from '../../world/target.ts';
import { coreTarget } from '../core.ts';
import { ordinaryTool } from '../ordinary-tool.ts';
import { modelOf } from './models.ts';

/** Not `tool()`, which returns at an abort and so hides from the core that a tool is still running. */
function toolsOf(world: World): DynamicStructuredTool[] {
  const { description, parameters: schema } = ordinaryTool;
  return world.tools.map(
    (name) =>
      new DynamicStructuredTool({
        name,
        description,
        schema,
        func: (input, _runManager, config) => world.runTool(input, { signal: config?.signal }),
      }),
  );
}

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  return coreTarget(without, {
    name: 'deepagents+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null, maxRetries: 0, timeout: LONGEST_TIMER_MS });
      const agent = createDeepAgent({ model, tools: toolsOf(world) });
      return () => langChainRunner(agent, { stream: world.host.streaming });
    },
  });
}
