import { z } from 'zod';
import { LIMITS } from './limits.js';
import { Slots } from './slots.js';
import { clip } from './text.js';
import { withTimeout } from './time.js';
import type { Services, Tool } from './types.js';

/** The ordinary tools of one agent. */
export function everydayTools(services: Services): Tool[] {
  const slots = new Slots(LIMITS.toolsAtOnce);
  // The clock starts once the tool has a slot.
  const bounded = (signal: AbortSignal, work: (signal: AbortSignal) => Promise<string>) =>
    slots.use(signal, () => withTimeout('The tool', LIMITS.toolMs, signal, work)).then(clip);
  return [
    {
      name: 'search',
      description: 'Searches the company library.',
      schema: z.object({ query: z.string() }),
      run: (input, signal) => bounded(signal, (cut) => services.search(input, cut)),
    },
    {
      name: 'send_email',
      description: 'Sends an email, if the user approves.',
      schema: z.object({ body: z.string() }),
      async run(input, signal) {
        const approved = await withTimeout('The approval', LIMITS.approvalMs, signal, (cut) =>
          services.askUser(input, cut),
        );
        if (!approved) throw new Error('The user denied this email.');
        return bounded(signal, (cut) => services.sendEmail(input, cut));
      },
    },
  ];
}
