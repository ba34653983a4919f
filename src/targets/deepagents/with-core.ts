import { createDeepAgent } from 'deepagents';
import { langChainRunner } from '../../adapters/langchain/index.ts';
import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import type { Target } from '../../world/target.ts';
import { coreTarget, phraseForCore } from '../core.ts';
import { phraseTool } from '../stand-in.ts';
import { withOneTool } from '../stock.ts';
import { modelOf, toolsOf } from './models.ts';

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  const target = coreTarget(without, {
    name: 'deepagents+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null, maxRetries: 0, timeout: LONGEST_TIMER_MS });
      const agent = createDeepAgent({ model, tools: toolsOf(withOneTool(world)) });
      return () => langChainRunner(agent, { stream: world.host.streaming });
    },
  });
  return {
    ...target,
    phrase: (intent, offered) =>
      intent.kind === 'tool' ? phraseTool(intent, offered) : phraseForCore(intent),
  };
}
