import { Agent } from '@openai/agents';
import { openAiAgentsRunner } from '../../adapters/openai-agents/index.ts';
import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import type { Target } from '../../world/target.ts';
import { coreTarget } from '../core.ts';
import { modelOf, toolsOf } from './models.ts';

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  return coreTarget(without, {
    name: 'openai-agents+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null, maxRetries: 0, timeout: LONGEST_TIMER_MS });
      const tools = toolsOf(world);
      return (name) =>
        openAiAgentsRunner(new Agent({ name, model, tools }), { stream: world.host.streaming });
    },
  });
}
