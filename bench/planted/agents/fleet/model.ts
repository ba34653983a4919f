import { createOpenAI } from '@ai-sdk/openai';
import { APICallError, type ModelMessage, streamText, type ToolCallPart, type ToolSet } from 'ai';
import { LIMITS } from './limits.js';
import { countdown, untilAborted } from './signals.js';

export type Request = { instructions: string; messages: ModelMessage[]; tools: ToolSet; toolsOff: boolean };
export type Reply = { text: string; calls: ToolCallPart[] };

/** A failure that another attempt would not mend. */
export class Fatal extends Error {}

export function worthRetrying(error: unknown): boolean {
  if (!APICallError.isInstance(error)) return !(error instanceof Fatal);
  return (
    error.statusCode === 200 || (error.isRetryable && !error.responseBody?.includes('insufficient_quota'))
  );
}

/** The SDK holds back empty updates, so signs of life are read from the wire. Blanks are none. */
function watchedModel(alive: () => void) {
  const watched: typeof fetch = async (url, init) => {
    const response = await fetch(url, init);
    const tap = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, out) {
        if (!/"content":"\s+"/.test(Buffer.from(bytes).toString())) alive();
        out.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(tap), response);
  };
  return createOpenAI({ fetch: watched }).chat('gpt-4.1');
}

/** Streams one reply. It throws unless the reply is whole. */
export async function streamReply({ toolsOff, ...request }: Request, parent: AbortSignal): Promise<Reply> {
  const watchdog = new AbortController();
  const signal = AbortSignal.any([parent, watchdog.signal]);
  const stall = () => watchdog.abort(new Fatal('The model stalled.'));
  const silence = countdown(LIMITS.firstUpdateTimeout, stall);
  const progress = countdown(LIMITS.thinkTimeout, stall);

  async function read(): Promise<Reply> {
    const reply: Reply = { text: '', calls: [] };
    let finish = 'no finish marker';
    const { stream } = streamText({
      ...request,
      model: watchedModel(() => signal.aborted || silence.restart()),
      toolChoice: toolsOff ? 'none' : 'auto',
      abortSignal: signal,
      maxRetries: 0,
      onError: () => {}, // Errors arrive as parts too.
    });
    for await (const part of stream) {
      signal.throwIfAborted();
      if (part.type === 'tool-input-delta' || (part.type === 'text-delta' && part.text.trim()))
        progress.restart();
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') reply.text += part.text;
      if (part.type === 'finish') finish = part.finishReason;
      if (part.type === 'tool-call') {
        const { toolCallId, toolName } = part;
        reply.calls.push({ type: 'tool-call', toolCallId, toolName, input: part.invalid ? {} : part.input });
      }
    }
    if (finish === 'content-filter') throw new Fatal('The reply was refused by a filter.');
    if (finish !== 'stop' && finish !== 'tool-calls') throw new Error(`The reply was cut (${finish}).`);
    if (!reply.text.trim() && reply.calls.length === 0) throw new Error('The reply was empty.');
    return reply;
  }

  try {
    return await untilAborted(signal, read());
  } finally {
    silence.clear();
    progress.clear();
    watchdog.abort();
  }
}
