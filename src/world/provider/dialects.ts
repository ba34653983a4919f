import type { Call } from '../../history/history.ts';
import type { ProviderReply } from '../target.ts';

// A model function may say one thing in many ways. The core must take them all alike, so none changes a history.

const failed = (fields: object): Error => Object.assign(new Error('The request failed.'), fields);

/** How providers and their clients refuse a request that is too long. */
const TOO_LONG: (() => unknown)[] = [
  () => new Error('Prompt is too long: 210000 tokens > 200000 maximum'),
  () => failed({ code: 'context_length_exceeded' }),
  () => failed({ error: { type: 'request_too_large' } }),
  () => failed({ name: 'ContextOverflowError' }),
  () => failed({ lc_error_code: 'CONTEXT_OVERFLOW' }),
  () => failed({ lastError: failed({ responseBody: 'The input token count (9) exceeds the maximum.' }) }),
  () => failed({ cause: failed({ statusCode: 413 }) }),
  () => failed({ $metadata: { httpStatusCode: 413 } }),
  () => failed({ response: { data: { message: 'Input is too long for requested model.' } } }),
  () => failed({ status: 429, body: 'Request too large for gpt-4.1 on tokens per min.' }),
];

/** Undefined stands for the provider's usual error. */
export const tooLongIn = (dialect: number): unknown => TOO_LONG[dialect % (TOO_LONG.length + 1)]?.();

/** The same reply as a raw client gives it: null for what is absent, each call's arguments as text, and a `native`. */
export function rawReply(reply: ProviderReply, native: number, calls: readonly Call[]): ProviderReply {
  const { text, reasoning, usage, toolCalls = [] } = reply;
  // JSON cannot hold every budget that a script may ask for.
  if (calls.some(({ askedBudget }) => askedBudget !== undefined)) return { ...reply, native };
  const raw = toolCalls.map(({ id, name, input, arguments: broken }) => ({
    id,
    name,
    arguments: broken ?? JSON.stringify(input),
  }));
  // A stream's accumulator leaves a hole for an index that never came.
  if (raw.length > 0) raw.length += 1;
  const absent = null as never;
  return {
    ...reply,
    native,
    // A count that a provider does not have.
    usage: usage?.outputTokens === 0 ? { ...usage, outputTokens: native % 8 === 3 ? absent : -1 } : usage,
    text: text || absent,
    reasoning: reasoning || undefined,
    toolCalls: raw[0] ? raw : absent,
  };
}
