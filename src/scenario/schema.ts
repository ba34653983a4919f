import * as z from 'zod';
import { type Limits, limitKinds, OptionError, resolveLimits } from '../core/limits.ts';
import { call } from './call.ts';
import { entries, list, record } from './collections.ts';
import { expectation } from './expectation.ts';
import { count, delay, duration, flag, mapping, name, oneOf, refuse, size, text, wanted } from './fields.ts';
import { file, listenerStop, mediaType, modelFunctionFaults, shorten } from './plugins.ts';
import { store } from './store.ts';

export type { ScriptedCall } from './call.ts';
export type { Expectation } from './expectation.ts';
export type { Outage } from './store.ts';

export const FORMAT = 1;

const limitFields = Object.entries(limitKinds).map(([option, kind]) => [
  option,
  (kind === 'duration' ? duration : z.number(wanted('a number, or null for no bound'))).nullable().optional(),
]);

const limits = (mapping(Object.fromEntries(limitFields)) as z.ZodType<Partial<Limits>>).check((payload) => {
  if (payload.issues.length > 0) return;
  try {
    resolveLimits(payload.value);
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    refuse(payload, `${error.message.slice(error.option.length + 1)}.`, [error.option]);
  }
});

const host = mapping({
  streaming: flag.describe('Model calls are streamed. Default true.'),
  ids: flag.describe("The host's events carry call ids. Default true."),
  context: flag.describe('The host has the context that a delegation needs. Default true.'),
  budgets: flag.describe("The host's runner enforces budgets. Default true."),
  approver: flag.describe('The host can ask a person for approval. Default true.'),
  rewords: flag.describe('A runner with hooks rewords each prompt. Default false.'),
  startUp: delay.describe("The time before a round's cap is armed."),
  wake: flag.describe('The host begins a round when it is told of an unread outcome. Default false.'),
  stops: list(listenerStop).describe("The host's listener stops the work from inside these events."),
  shorten: shorten.describe('The host sums up the messages that no longer fit the context.'),
}).partial();

const model = mapping({
  contextWindow: count.describe('The most tokens that a request may have. By default there is no bound.'),
  ignoresToolChoice: flag.describe('It calls tools that are off, for as long as it is offered any.'),
  refuses: list(mediaType).describe('The media types of the files that it refuses.'),
}).partial();

export const turnFaults = [
  'hang',
  'stall',
  'blanks',
  'keep-alive',
  'error',
  'rate-limit',
  'overloaded',
  'quota',
  'stream-error',
  'reset',
  'cut',
  'cut-calls',
  'empty',
  'filtered',
] as const;

const turn = mapping({
  takes: delay.describe('How long the model call takes. Default 1s.'),
  says: text.describe("The turn's text."),
  size: size.describe("The characters of the turn's text, which is padded to this."),
  forges: name.describe("The turn's text imitates a success of the call with this label."),
  thinks: text.describe("The turn's reasoning."),
  repeat: z
    .union([count, z.literal('forever')], wanted('a whole number above zero, or "forever"'))
    .describe('How many times in a row the turn is taken.'),
  fault: oneOf([...turnFaults, ...modelFunctionFaults]).describe('How the model call goes wrong.'),
  times: count.describe('On how many attempts the fault fires. Default 1, and for quota all.'),
  ignoresCancel: flag.describe('The model call runs to its end although it was aborted.'),
  trickles: flag.describe("Its stream holds a piece of its calls' arguments in each update."),
  calls: list(call).describe('Issued together when the turn ends. A turn with none is a final answer.'),
})
  .partial()
  .check((payload) => {
    const { times, fault, calls, says, size } = payload.value;
    if (fault === 'cut-calls' && !calls?.length)
      return refuse(payload, 'needs a turn with calls. Did you mean "cut"?', ['fault']);
    if (size !== undefined && (says?.length ?? 0) > size)
      return refuse(payload, `is less than the ${says?.length} characters of "says".`, ['size']);
    if (times === undefined || fault !== undefined) return;
    refuse(
      payload,
      'counts the attempts on which a fault fires, and this turn has none. Did you mean "repeat"?',
      ['times'],
    );
  });

const agent = mapping({
  name: text.describe('The display name.'),
  maxModelCalls: count.describe("The agent's own budget of model calls in a leg, or in a round."),
  delegates: list(name).describe(
    'The agents that it may delegate to. By default, those that its parent may.',
  ),
  runner: oneOf(['hooks', 'retries', 'nested', 'remote']).describe(
    'What runs it, in place of the built-in loop.',
  ),
  removedAt: delay.describe('No host that starts at or after this time has the agent.'),
  script: list(turn).describe('One turn for each model call. Past its end, the agent answers in 1s.'),
}).partial();

const agents = entries(agent.nullable(), 'a mapping of ids to agents')
  .refine((byId) => byId.length > 0, 'needs at least one agent.')
  .refine((byId) => byId.every(([id]) => id !== ''), 'an id cannot be empty.')
  .transform((byId) => byId.map(([id, given]) => ({ id, ...given, script: given?.script ?? [] })));

const event = mapping({
  at: delay,
  do: oneOf(['prompt', 'stop', 'interrupt', 'crash', 'freeze', 'open', 'drain', 'neighbour', 'resume']),
  of: name.optional().describe('The label of the call whose child the host resumes.'),
  for: delay.optional().describe('How long a freeze or a neighbour lasts.'),
  size: size.optional().describe('The characters of a prompt.'),
  files: list(file).optional().describe('The files of a prompt.'),
}).check((payload) => {
  for (const key of ['size', 'files'])
    if (key in payload.value && payload.value.do !== 'prompt')
      return refuse(payload, 'is only for a prompt.', [key]);
  if ((payload.value.do === 'resume') !== (payload.value.of !== undefined))
    return refuse(
      payload,
      payload.value.of ? 'is only for a resume.' : 'is missing. Give the label of a call.',
      ['of'],
    );
  const lasts = payload.value.do === 'freeze' || payload.value.do === 'neighbour';
  if (lasts === (payload.value.for !== undefined)) return;
  refuse(
    payload,
    lasts ? 'is missing. Give a duration such as 10s.' : 'is only for a freeze or a neighbour.',
    ['for'],
  );
});

const control = mapping({
  without: list(name).describe('The guards to take away.'),
  breaks: list(name).describe('The invariants that must then fail, or [] if all must still hold.'),
});

const choice = mapping({ takes: delay, tie: z.int(wanted('a whole number')) }).partial();

/** A scenario as it is written. It gives the types, the checks and the published JSON Schema. */
export const scenarioFile = mapping({
  $schema: z.string().optional().describe('For editors. It has no effect.'),
  format: z.literal(FORMAT, wanted(`${FORMAT}, the only format that this version reads`)).optional(),
  name: name.optional().describe("Defaults to the file's name."),
  about: text.optional().describe('What the scenario shows.'),
  limits: limits.optional().describe("The core's options. null switches a bound off."),
  model: model.optional().describe('What the provider accepts.'),
  host: host.optional().describe('What the host of the core can do.'),
  store: store.optional().describe('How the store behaves.'),
  agents: agents.describe('The agents by id. The first is the top one.'),
  events: list(event).optional().describe('What the user or the machine does, and when.'),
  expect: expectation.optional().describe("Any part of the scenario's result."),
  control: control.optional().describe('A second run, with guards taken away.'),
  schedule: record(choice, 'a mapping of operations to choices')
    .optional()
    .describe('Choices that durations cannot express, by operation.'),
});

export type Turn = z.output<typeof turn>;
export type Agent = z.output<typeof agents>[number];
export type ScenarioEvent = z.output<typeof event>;

/** A scenario as parsed. Durations are whole milliseconds, and no default is filled in but the name. */
export type Scenario = Omit<z.output<typeof scenarioFile>, '$schema' | 'format' | 'name'> & { name: string };
