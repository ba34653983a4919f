import { resolveLimits } from '../../core/limits.ts';
import type { ModelRequest } from '../../core/ports/model.ts';
import type { Runner } from '../../core/ports/runner.ts';
import { TOO_SLOW_MS } from '../../scenario/runners.ts';
import type { World } from '../../world/target.ts';

/** Calls its model by itself, as an agent in a sandbox does. The core sees only its reports. */
export const remoteRunner = (world: World): Runner => ({
  async run({ messages, signal, above, reportPartial }) {
    const update: ModelRequest['update'] = ({ text, reasoning } = {}) => {
      if (text) reportPartial({ kind: 'text', text });
      else if (reasoning) reportPartial({ kind: 'reasoning', text: reasoning });
    };
    const request = { messages, tools: [], toolChoice: 'auto', signal, update } as const;
    const leaveOut = (what: string) => world.cannotExpress(`"runner: remote" cannot be played with ${what}.`);
    // The core learns of a model call only from the runner's answer. Until then the rest of its tree goes on spending.
    const isCounted = world.limits.maxTreeModelCalls !== resolveLimits({}).maxTreeModelCalls;
    if (isCounted && above.length > 1) leaveOut('"limits.maxTreeModelCalls" and a turn below another child');
    const turns = 1 + messages.filter(({ role }) => role === 'assistant').length;
    if (!world.host.budgets && turns >= (world.limits.maxTreeModelCalls ?? Infinity))
      leaveOut('"host.budgets: false" and as many turns as "limits.maxTreeModelCalls"');
    const beganMs = Date.now();
    const { text = '', usage } = await world.provider(request, true).catch((error) => {
      if (isCounted) leaveOut('"limits.maxTreeModelCalls" and a turn that fails or is stopped');
      throw error;
    });
    // A schedule or the search may make a turn slower than its script does.
    if (Date.now() - beganMs >= TOO_SLOW_MS) leaveOut('a turn whose "takes" is an hour or more');
    return { answer: text, usage, ...(world.host.budgets && { modelCalls: 1 }) };
  },
});
