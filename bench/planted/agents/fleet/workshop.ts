import { inspect } from 'node:util';
import { z } from 'zod';
import { type Action, action } from './agent.js';
import { LIMITS } from './limits.js';
import { clip } from './outcome.js';
import { within } from './signals.js';
import { Slots } from './slots.js';

type Input = { details: string };
const input = z.object({ details: z.string() });

/** What the desk needs from the workshop's own systems and its manager. */
export type Workshop = {
  lookUp(input: Input, signal: AbortSignal): Promise<unknown>;
  order(input: Input, signal: AbortSignal): Promise<unknown>;
  approve(input: Input, signal: AbortSignal): Promise<boolean>;
};

/** The ordinary tools of one agent. */
export function workshopActions(workshop: Workshop, signal: AbortSignal): Record<string, Action> {
  const slots = new Slots(LIMITS.maxConcurrentTools);
  async function run(work: (signal: AbortSignal) => Promise<unknown>): Promise<string> {
    const value = await slots.use(signal, () => within(signal, LIMITS.toolTimeout, 'The tool', work));
    return clip(
      typeof value === 'string' ? value : inspect(value, { depth: 6, getters: true, showHidden: true }),
    );
  }
  return {
    look_up: action('Reads service records and stock.', input, (query) =>
      run((s) => workshop.lookUp(query, s)),
    ),
    order_part: action('Orders a part, if the manager agrees.', input, async (order) => {
      const approved = await within(signal, LIMITS.approvalTimeout, 'The approval', (s) =>
        workshop.approve(order, s),
      );
      if (!approved) throw new Error('The manager denied the order.');
      return run((s) => workshop.order(order, s));
    }),
  };
}
