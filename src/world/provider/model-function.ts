import type { Message, ToolCall } from '../../core/ports/model.ts';
import type { ModelCall } from '../../history/history.ts';
import type { Stage } from '../stage.ts';
import type { ProviderReply } from '../target.ts';
import { recordCall } from './calls.ts';

// What a host's own model function may hand the core, where a provider's client would have tidied it up.

const failed = (message: string, fields?: object): Error => Object.assign(new Error(message), fields);

/** Each with the field that is wrong. */
const MALFORMED: [field: string, reply: unknown][] = [
  ['finished', undefined],
  ['finished', { text: 'Done.' }],
  ['toolCalls', { finished: true, toolCalls: { name: 'search' } }],
  ['toolCalls', { finished: true, toolCalls: [{ id: 'a', name: 'search' }, { id: 'b' }] }],
  ['toolCalls', { finished: true, toolCalls: [null] }],
  ['text', { finished: true, text: [{ type: 'text', text: 'Done.' }] }],
  ['reasoning', { finished: true, text: 'Done.', reasoning: { summary: 'None.' } }],
];

export function malformedReply({ history, counts }: Stage, { id }: ModelCall): ProviderReply {
  const [field, reply] = MALFORMED[counts.faults.next('malformed') % MALFORMED.length] ?? [];
  const exchange = history.verbatim?.exchanges[id];
  if (exchange) exchange.malformed = field;
  return reply as ProviderReply;
}

export const unreadableArguments = (): Error =>
  new Error('The reply could not be read.', { cause: new SyntaxError('Unexpected end of JSON input') });

/** The core has made up a broken call for a reply that could not be read. That reply is then a turn, beside the script. */
export function takeUpUnreadable(stage: Stage, turn: ModelCall | undefined, toolCall: ToolCall): void {
  if (turn?.fault !== 'unreadable' || turn.outcome !== 'error') return;
  const scripted = { tool: toolCall.name, toolCallId: toolCall.id };
  const call = recordCall(stage, scripted, turn, `${turn.agent}.unreadable`);
  Object.assign(call, { turn: turn.id, arguments: 'broken', missing: true });
  Object.assign(turn, { outcome: 'calls', calls: [call.id], turn: turn.turn - 1 });
  const exchange = stage.history.verbatim?.exchanges[turn.id];
  if (exchange) exchange.calls = [toolCall];
}

const BLOCKS = [
  () => failed('Your request was rejected.', { status: 400, code: 'content_policy_violation' }),
  () => failed('The prompt was refused.', { status: 400, code: 'content_filter' }),
  () => failed('The reply was refused.', { name: 'ContentFilterFinishReasonError' }),
];

export const blockedRequest = ({ counts }: Stage): unknown =>
  BLOCKS[(counts.faults.next('block') - 1) % BLOCKS.length]?.();

/** None is about a request's files, its size or its content, although some sound so. */
const REJECTIONS = [
  () => failed('Unsupported value for temperature.', { status: 400 }),
  () => failed('Too many open files, after 400 requests.', { status: 500 }),
  // What a parser makes has no prototype, so it cannot be turned into a string.
  () => Object.assign(Object.create(null), { code: 'unavailable' }),
];

export const otherRejection = ({ counts }: Stage): unknown =>
  REJECTIONS[(counts.faults.next('rejection') - 1) % REJECTIONS.length]?.();

const FILE_REFUSALS = [
  () => failed('You uploaded an unsupported image.', { status: 400 }),
  () => failed('Unsupported media type.', { statusCode: 415 }),
  () => failed('The document could not be read.', { status: 422 }),
  () => failed('400 The PDF specified was not valid.'),
];

export const refusedFile = ({ counts }: Stage): unknown =>
  FILE_REFUSALS[counts.faults.next('file') % FILE_REFUSALS.length]?.();

export function holdsRefusedFile({ scenario }: Stage, messages: readonly Message[]): boolean {
  const refuses = scenario.model?.refuses;
  const isRefused = (message: Message): boolean | undefined =>
    message.role === 'user' && message.files?.some(({ mediaType }) => refuses?.includes(mediaType));
  return refuses !== undefined && messages.some(isRefused);
}

const UNWANTED: ToolCall = { id: 'unwanted', name: 'unwanted', input: {} };

/** A reply with a call, from a server that ignores `toolChoice`. Its `native` holds that call too. */
export const withUnwantedCall = (reply: ProviderReply): ProviderReply => ({
  ...reply,
  toolCalls: [UNWANTED],
  native: UNWANTED.id,
});
