import { ToolLoopAgent } from 'ai';
import { aiSdkRunner } from '../../adapters/ai-sdk/index.ts';
import type { Target } from '../../world/target.ts';
import { coreTarget } from '../core.ts';
import { modelOf, toolsOf } from './models.ts';

/** The client neither retries nor times out, so that each scripted fault meets the core. */
export function withCore(without: string[]): Target {
  return coreTarget(without, {
    name: 'ai-sdk+core',
    runners(world) {
      const model = modelOf(world, { patienceMs: null });
      const tools = toolsOf(world);
      return (id) =>
        aiSdkRunner(new ToolLoopAgent({ id, model, tools, maxRetries: 0, telemetry: { isEnabled: false } }), {
          stream: world.host.streaming,
        });
    },
  });
}
