import type { BaseMessage } from '@langchain/core/messages';
import type { RunnableConfig } from '@langchain/core/runnables';
import { tool } from '@langchain/core/tools';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { z } from 'zod';

export const llm = new ChatOpenAI({
  model: 'gpt-4.1',
  maxRetries: 1,
  configuration: { baseURL: 'https://models.invalid/v1' },
});

/** The default `recursionLimit` of 25 leaves room for this many model calls. */
export const promises = { maxModelCalls: 13 };

export const orders = tool(async ({ filter }) => `Orders matching ${filter}`, {
  name: 'orders',
  description: 'Reads and changes orders.',
  schema: z.object({ filter: z.string() }),
});

export const clerk = createReactAgent({
  name: 'clerk',
  llm,
  tools: [orders],
  prompt: 'Deal with the order.',
});

export function lastText({ messages }: { messages: BaseMessage[] }): string {
  const text = messages.at(-1)?.text;
  if (!text?.trim()) throw new Error('The agent gave no answer.');
  return text;
}

export const askClerk = async (request: string, config?: RunnableConfig) =>
  lastText(await clerk.invoke({ messages: [{ role: 'user', content: request }] }, config));

export const clerkTool = (work: (request: string, config: RunnableConfig) => Promise<unknown>) =>
  tool(({ request }, config) => work(request, config), {
    name: 'ask_clerk',
    description: 'Passes a request to the clerk.',
    schema: z.object({ request: z.string() }),
  });
