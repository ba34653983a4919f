import { type FunctionTool, tool } from '@openai/agents';
import { z } from 'zod';
import { promises } from './limits.js';
import { clip, messageOf } from './text.js';
import { createSlots, within } from './waiting.js';

export const search = tool({
  name: 'search',
  description: 'Searches the archive.',
  parameters: z.object({ query: z.string() }),
  execute: async ({ query }) => `Clippings about ${query}`,
});

export const publish = tool({
  name: 'publish',
  description: 'Puts an article on the public site.',
  parameters: z.object({ article: z.string() }),
  needsApproval: true,
  execute: async ({ article }) => `Published ${article.length} characters.`,
});

/** The ordinary tools of one agent, bounded in number, time and size. */
// biome-ignore lint/suspicious/noExplicitAny: the tools have inputs of different types.
export function deskTools(signal: AbortSignal): FunctionTool<unknown, any>[] {
  const inSlot = createSlots(promises.maxConcurrentTools);
  return [search, publish].map((plain) => ({
    ...plain,
    async invoke(context, input, details) {
      const call = (signal: AbortSignal) => plain.invoke(context, input, { ...details, signal });
      try {
        const output = await inSlot(signal, () => within(promises.toolTimeout, signal, call));
        return clip(String(output), promises.maxResultChars);
      } catch (error) {
        return `Error: ${plain.name} failed. ${messageOf(error)}`;
      }
    },
  }));
}
