import type { Runner } from '../../core/ports/runner.ts';
import type { World } from '../../world/target.ts';

const CUT_SHORT =
  '"runner: remote" cannot be played with a "cancel" or a deadline that ends its child early.';

/** Calls its model by itself, as an agent in a sandbox does. The core sees only its reports. */
export const remoteRunner = (world: World): Runner => ({
  async run({ messages, signal, reportPartial }) {
    reportPartial({ kind: 'reasoning', text: 'Sent to the sandbox.' });
    const { text = '', usage } = await world
      .provider({ messages, tools: [], toolChoice: 'auto', signal }, true)
      .finally(() => signal.aborted && world.cannotExpress(CUT_SHORT));
    return { answer: text, modelCalls: 1, usage };
  },
});
