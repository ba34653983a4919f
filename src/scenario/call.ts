import * as z from 'zod';
import { record } from './collections.ts';
import { countFromZero, delay, flag, mapping, name, oneOf, refuse, size, text, wanted } from './fields.ts';
import { oddValues } from './plugins.ts';

const verbs = ['delegate', 'resume', 'wait', 'send', 'cancel', 'list', 'tool', 'read'] as const;
type Verb = (typeof verbs)[number];

/** The verbs whose value is the label of another call. */
export const referringVerbs = ['resume', 'wait', 'send', 'cancel', 'read'] as const;

/** Values that `JSON.stringify` empties, or throws on. A `nested` one is a Map inside a plain object. */
export const lossyValues = ['map', 'set', 'error', 'instance', 'nested', 'bigint', 'cycle'] as const;

const MOST_COPIES = 50_000;

const start = mapping({
  takes: delay.describe('How long the launch takes. Default 0.'),
  fault: oneOf(['hang', 'error', 'refuse', 'silent', 'die', 'foreign', 'duplicate', 'stay', 'linger']),
}).partial();

const approval = mapping({
  answer: oneOf(['approve', 'deny', 'never', 'error']).describe('What the person does.'),
  reason: name.describe('Why the person denies it.').optional(),
  takes: delay.describe('How long the person takes. Default 0.').optional(),
}).check((payload) => {
  if (payload.value.answer === 'never' && payload.value.takes !== undefined)
    refuse(payload, 'has no effect on a person who never answers.', ['takes']);
  else if (payload.value.answer !== 'deny' && payload.value.reason !== undefined)
    refuse(payload, 'is only for the answer "deny".', ['reason']);
});

const fields = mapping({
  delegate: text.describe('Starts a child of this agent.'),
  resume: name.describe('Resumes the child of the call with this label.'),
  wait: name.describe('Waits for the child of the call with this label.'),
  send: name.describe('Sends a message to the child of the call with this label.'),
  cancel: name.describe('Cancels the child of the call with this label.'),
  list: z.literal(true, wanted('true')).describe("Lists the caller's children."),
  tool: name.describe('Calls an ordinary tool of this name.'),
  read: name.describe('Reads on in the result of the tool call with this label.'),
  as: name
    .refine((label) => !/[#/]/.test(label), 'a label cannot contain "#" or "/".')
    .describe('A label, by which other calls and expectations refer to this call.'),
  toolCallId: text.describe("The provider's id for the call. It may be empty or repeated."),
  maxModelCalls: z.unknown().describe("Passed unchecked as the model's max_llm_calls."),
  taskSize: size.describe("The characters of the child's task."),
  start: start.describe('How the launch of the child goes.'),
  takes: delay.describe('How long the tool takes. Default 0.'),
  fault: oneOf(['hang', 'error', 'missing']).describe('How the tool goes wrong.'),
  ignoresCancel: flag.describe('The tool runs to its end although it was aborted.'),
  approval: approval.describe('The tool needs approval, and this is the person who is asked.'),
  offset: countFromZero.describe('Where in a truncated result to go on reading.'),
  earlier: z.literal(true, wanted('true')).describe('Asks for what the child wrote before its last turn.'),
  size: size.describe("The characters of the tool's result."),
  returns: oneOf([...lossyValues, ...oddValues]).describe(
    'The tool returns a value that does not survive JSON.',
  ),
  arguments: oneOf(['broken', 'array', 'quoted', 'unparsed']).describe(
    "The call's arguments are no valid JSON object.",
  ),
  wrong: record(z.unknown(), 'a mapping of arguments to values').describe(
    "Arguments of one of the core's tools, each with a value that the tool must refuse.",
  ),
  context: name.describe('Background for the child, beside its task.'),
  identical: z
    .literal(true, wanted('true'))
    .describe('Its arguments hold no tag, so that each repeat is the same.'),
  count: z
    .int(wanted(`a whole number from 1 to ${MOST_COPIES}`))
    .min(1)
    .max(MOST_COPIES)
    .describe('How many times the turn makes this call.'),
}).partial();

export type ScriptedCall = z.output<typeof fields>;

const onlyOn: [keyof ScriptedCall, Verb[]][] = [
  ['maxModelCalls', ['delegate', 'resume']],
  ['taskSize', ['delegate', 'resume']],
  ['start', ['delegate', 'resume']],
  ['takes', ['tool']],
  ['fault', ['tool']],
  ['ignoresCancel', ['tool']],
  ['approval', ['tool']],
  ['context', ['delegate', 'resume']],
  ['identical', ['wait', 'list', 'tool']],
  ['offset', ['wait', 'read', 'list']],
  ['earlier', ['wait']],
  ['size', ['tool']],
  ['returns', ['tool']],
  ['wrong', ['delegate', 'resume', 'wait', 'send', 'cancel', 'list']],
];

/** A key of a call that cannot stand beside another of its keys. */
export function clashIn(value: z.output<typeof fields>): { key: string; why: string } | undefined {
  const { returns, fault, size, wrong, identical, arguments: written, toolCallId } = value;
  if (returns && (fault || size))
    return { key: 'returns', why: `cannot stand beside "${fault ? 'fault' : 'size'}".` };
  if (wrong && written) return { key: 'wrong', why: 'cannot stand beside "arguments".' };
  if (identical && (written || toolCallId !== undefined))
    return { key: 'identical', why: 'needs whole arguments, and an id of its own.' };
  return size && fault === 'hang' ? { key: 'size', why: 'has no effect on a tool that hangs.' } : undefined;
}

export const call = fields.check((payload) => {
  if (payload.issues.length > 0) return;
  const { value } = payload;
  const [verb, second] = verbs.filter((candidate) => value[candidate] !== undefined);
  if (!verb) return refuse(payload, `a call needs one of: ${verbs.join(', ')}.`);
  if (second) return refuse(payload, `cannot stand beside "${verb}": a call does one thing.`, [second]);
  for (const [field, owners] of onlyOn) {
    if (value[field] === undefined || owners.includes(verb)) continue;
    const launches = (verb === 'delegate' || verb === 'resume') && (field === 'takes' || field === 'fault');
    const advice = launches ? ` Put it under "start" for the launch, or in the child's script.` : '';
    return refuse(payload, `has no effect on "${verb}", only on ${owners.join(' and ')}.${advice}`, [field]);
  }
  const clash = clashIn(value);
  if (value.arguments === 'unparsed' && (verb === 'tool' || verb === 'read'))
    refuse(payload, 'cannot be "unparsed" for a tool, which gets its input unchecked.', ['arguments']);
  else if (clash) refuse(payload, clash.why, [clash.key]);
});
