import { Agent } from '@mastra/core/agent';
import { noopLogger } from '@mastra/core/logger';
import { mastraRunner } from '../../adapters/mastra/index.ts';
import type { Target } from '../../world/target.ts';
import { coreTarget } from '../core.ts';
import { modelOf, toolsOf } from './models.ts';

/** One of Mastra's default error processors retries too. */
const NO_RETRIES = { maxRetries: 0, errorProcessorDefaults: false };

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  return coreTarget(without, {
    name: 'mastra+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null });
      const tools = toolsOf(world);
      return (id) => {
        const agent = new Agent({ id, name: id, instructions: 'Work.', model, tools, ...NO_RETRIES });
        agent.__setLogger(noopLogger);
        return mastraRunner(agent, { stream: world.host.streaming });
      };
    },
  });
}
