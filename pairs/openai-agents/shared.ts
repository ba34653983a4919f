import { Agent, run, type Tool, tool } from '@openai/agents';
import { z } from 'zod';

/** The SDK's default for `maxTurns`. */
export const TURNS = 10;
export const promises = { maxModelCalls: TURNS };
export const brief = z.object({ brief: z.string() });

export const lookup = tool({
  name: 'lookup',
  description: 'Looks something up in the company records.',
  parameters: z.object({ query: z.string() }),
  execute: async ({ query }) => `Records for ${query}`,
});

export const analyst = new Agent({ name: 'Analyst', instructions: 'Work on the brief.', tools: [lookup] });

export const desk = (...tools: Tool[]) => new Agent({ name: 'Desk', instructions: 'Help the user.', tools });

export async function analyse(text: string, signal?: AbortSignal): Promise<string> {
  const { finalOutput } = await run(analyst, text, { signal });
  if (!finalOutput?.trim()) throw new Error('The analyst gave no answer.');
  return finalOutput;
}

export const consult = (work: (text: string, signal?: AbortSignal) => Promise<unknown>) =>
  tool({
    name: 'consult',
    description: 'Asks the analyst.',
    parameters: brief,
    execute: (input, _context, details) => work(input.brief, details?.signal),
  });
