import { createOpenAI } from '@ai-sdk/openai';
import { APICallError, generateText, type ModelMessage, type ToolSet } from 'ai';
import { sleep } from './abort.js';
import { MODEL_ATTEMPTS } from './limits.js';

const model = createOpenAI().chat('gpt-5');

export interface ModelRequest {
  instructions: string;
  messages: ModelMessage[];
  tools: ToolSet;
  toolChoice: 'auto' | 'none';
}

export async function callModel(request: ModelRequest, signal: AbortSignal) {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await generateText({ ...request, model, maxRetries: 0, abortSignal: signal });
    } catch (error) {
      const transient = APICallError.isInstance(error) && error.isRetryable;
      if (!transient || attempt >= MODEL_ATTEMPTS) throw error;
      await sleep(2_000 * 2 ** attempt, signal);
    }
  }
}
