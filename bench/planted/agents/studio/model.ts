import { type Model, type ModelRequest, type ModelResponse, OpenAIResponsesModel } from '@openai/agents';
import OpenAI from 'openai';
import { FIRST_BACK_OFF, MAX_RETRIES, promises } from './limits.js';
import { pause } from './waiting.js';

function isTransient(error: unknown): boolean {
  if (!(error instanceof OpenAI.APIError) || error.code === 'insufficient_quota') return false;
  return error.status === undefined || error.status === 429 || error.status >= 500;
}

/** The model of one agent's run, with its budget and its retries. */
export class MeteredModel implements Model {
  #model = new OpenAIResponsesModel(new OpenAI({ maxRetries: 0 }), 'gpt-5');
  #signal: AbortSignal;
  #mustAnswer: () => boolean;
  #calls = 0;

  constructor(signal: AbortSignal, mustAnswer = () => false) {
    this.#signal = signal;
    this.#mustAnswer = mustAnswer;
  }

  get overBudget(): boolean {
    return this.#calls > promises.maxModelCalls;
  }

  async getResponse(request: ModelRequest): Promise<ModelResponse> {
    this.#calls++;
    const isLastTurn = this.overBudget || this.#mustAnswer();
    const modelSettings = { ...request.modelSettings, ...(isLastTurn && { toolChoice: 'none' }) };
    for (let retries = 0; ; retries++) {
      try {
        return await this.#model.getResponse({ ...request, modelSettings });
      } catch (error) {
        if (!isTransient(error) || retries === MAX_RETRIES) throw error;
        await pause(FIRST_BACK_OFF * 2 ** retries, this.#signal);
      }
    }
  }

  getStreamedResponse(): never {
    throw new Error('The studio does not stream.');
  }
}
