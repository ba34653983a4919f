import type { Runner } from '../../core/ports/runner.ts';
import { TOO_SLOW_MS } from '../../scenario/remote.ts';
import type { World } from '../../world/target.ts';

/** Calls its model by itself, as an agent in a sandbox does. The core sees only its reports. */
export const remoteRunner = (world: World): Runner => ({
  async run({ messages, signal, reportPartial }) {
    const leaveOut = (what: string) => world.cannotExpress(`"runner: remote" cannot be played with ${what}.`);
    reportPartial({ kind: 'reasoning', text: 'Sent to the sandbox.' });
    const beganMs = Date.now();
    const { text = '', usage } = await world
      .provider({ messages, tools: [], toolChoice: 'auto', signal }, true)
      .finally(() => {
        if (signal.aborted) leaveOut('a "cancel" or a deadline that ends its child early');
        // A schedule or the search may make a turn slower than its script does.
        else if (Date.now() - beganMs >= TOO_SLOW_MS) leaveOut('a turn whose "takes" is an hour or more');
      });
    return { answer: text, modelCalls: 1, usage };
  },
});
