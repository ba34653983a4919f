import type { AIMessage, BaseMessage } from '@langchain/core/messages';
import { ChatOpenAI } from '@langchain/openai';
import { LIMITS } from './limits.js';
import type { Slots } from './slots.js';
import { pause, withTimeout } from './time.js';
import type { Tool } from './types.js';

const model = new ChatOpenAI({
  model: 'gpt-4.1',
  apiKey: process.env.OPENAI_API_KEY ?? 'unset',
  maxRetries: 0,
  disableStreaming: true,
});

function worthRetrying(error: unknown): boolean {
  const { status, code } = error as { status?: number; code?: string };
  if (code === 'insufficient_quota') return false;
  return status === undefined || status === 429 || status >= 500;
}

/** One turn of the model. A slot is held only during a request, so nested agents cannot deadlock. */
export async function callModel(
  messages: BaseMessage[],
  tools: Tool[],
  last: boolean,
  signal: AbortSignal,
  slots?: Slots,
) {
  const offered = tools.map(({ name, description, schema }) => ({ name, description, schema }));
  const bound = model.bindTools(offered, { tool_choice: last ? 'none' : 'auto' });
  const request = (): Promise<AIMessage> =>
    withTimeout('The model', LIMITS.requestMs, signal, (cut) => bound.invoke(messages, { signal: cut }));
  for (let attempt = 1; ; attempt++) {
    try {
      return await (slots ? slots.use(signal, request) : request());
    } catch (error) {
      if (attempt >= LIMITS.modelAttempts || !worthRetrying(error)) throw error;
      await pause(1000 * 2 ** attempt, signal);
    }
  }
}
