import { z } from 'zod';
import { withTimeout } from './abort.js';
import type { Action } from './agent.js';
import { limits } from './limits.js';
import { Pool } from './pool.js';
import { clip } from './text.js';

const inputSchema = z.object({ text: z.string() });
type Input = z.infer<typeof inputSchema>;

export type Approver = (input: Input, signal: AbortSignal) => Promise<boolean>;

interface Service {
  name: string;
  run(input: Input, signal: AbortSignal): Promise<string>;
}

export const search: Service = { name: 'search', run: async ({ text }) => `Articles about ${text}` };
export const refund: Service = { name: 'refund', run: async ({ text }) => `Refunded ${text}` };

/** The ordinary tools of one agent, which share its slots. */
export function serviceActions(approve: Approver): Record<string, Action<Input>> {
  const slots = new Pool(limits.maxConcurrentTools);

  async function use(service: Service, input: Input, signal: AbortSignal): Promise<string> {
    const attempt = () => withTimeout(limits.toolTimeout, signal, (bounded) => service.run(input, bounded));
    return clip(await slots.run(signal, attempt));
  }

  return {
    search: {
      description: 'Searches the knowledge base.',
      inputSchema,
      perform: (input, signal) => use(search, input, signal),
    },
    refund: {
      description: 'Refunds an order, once a person has approved.',
      inputSchema,
      async perform(input, signal) {
        const approved = await withTimeout(limits.approvalTimeout, signal, (open) => approve(input, open));
        if (!approved) throw new Error('The refund was denied, and was not run.');
        return use(refund, input, signal);
      },
    },
  };
}
