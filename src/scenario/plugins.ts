import * as z from 'zod';
import { count, delay, mapping, name, oneOf, size, wanted } from './fields.ts';
import type { Agent, Scenario, ScriptedCall, Turn } from './schema.ts';

// Trouble in what a host plugs into the core. Only the core with its own loop can play it.

/** Faults of the host's model function. */
export const modelFunctionFaults = ['malformed', 'unreadable', 'blocked', 'rejected'] as const;

/** Values of which JSON shows nothing, or that only look like a tool's own wording of its result. */
export const oddValues = [
  'nothing',
  'function',
  'symbol',
  'nan',
  'blank',
  'empty',
  'opaque',
  'throwing',
  'record',
  'status',
  'report',
] as const;

export const shorten = mapping({
  takes: delay.describe('How long a summary takes. Default 1s.'),
  size: size.describe('The characters of a summary.'),
  fault: oneOf(['hang', 'error', 'nothing']).describe('How every summary goes wrong.'),
}).partial();

/** The events at which a listener finds the work still going on. */
const stoppable = [
  'round:started',
  'model:started',
  'tool:started',
  'tool:ended',
  'approval:requested',
  'delegate:accepted',
  'delegate:agent_spawned',
] as const;

export const listenerStop = mapping({
  on: oneOf(stoppable).describe("The type of the core's event."),
  nth: count.describe('Which of the events of that type, counted over the whole run. Default 1.').optional(),
});

const ONE_TYPE = wanted('one media type, such as image/png');
export const mediaType = z.string(ONE_TYPE).regex(/^[^*]+\/[^*]+$/, ONE_TYPE);

export const file = mapping({
  mediaType,
  form: oneOf(['bytes', 'base64', 'url']).describe('How the host gives it. Default bytes.').optional(),
  filename: name.optional(),
});

export type ScriptedFile = z.output<typeof file>;

const isAmong = (values: readonly string[], value = ''): boolean => values.includes(value);

export const rewritesArguments = ({ wrong, context, identical, list, offset }: ScriptedCall): boolean =>
  (wrong ?? context ?? identical ?? (list && offset)) !== undefined;

const inCall = ({ returns, fault, approval, arguments: written }: ScriptedCall): boolean =>
  isAmong(oddValues, returns) ||
  fault === 'missing' ||
  (written !== undefined && written !== 'broken') ||
  approval?.answer === 'error' ||
  approval?.reason !== undefined;

const inTurn = ({ fault, trickles, calls = [] }: Turn): boolean =>
  trickles === true ||
  isAmong(modelFunctionFaults, fault) ||
  calls.some(inCall) ||
  calls.some(rewritesArguments);

const inAgent = ({ runner, removedAt, script }: Agent): boolean =>
  runner !== undefined || removedAt !== undefined || script.some(inTurn);

const REMOTE_FAULTS = ['hang', 'stall', 'error', 'empty', 'blocked'];
const REMOTE_LIMITS = ['timeout', 'requestTimeout', 'toolTimeout', 'maxWait', 'maxTreeModelCalls'];
const REMOTE_EVENTS = ['prompt', 'stop', 'drain'];

const isRemoteTurn = ({ calls, fault }: Turn): boolean => !calls && (!fault || isAmong(REMOTE_FAULTS, fault));

/** The core sees little of what a remote runner does on the way, so it is judged only in some kinds of trouble. */
export function troublesRemoteRunner({
  agents,
  limits = {},
  model,
  host,
  store,
  events = [],
}: Scenario): boolean {
  const remote = agents.filter(({ runner }) => runner === 'remote');
  if (remote.length === 0) return false;
  const calls = agents.flatMap(({ script }) => script.flatMap((turn) => turn.calls ?? []));
  return (
    Boolean(model || store) ||
    Object.keys(host ?? {}).some((key) => key !== 'budgets') ||
    Object.keys(limits).some((limit) => !isAmong(REMOTE_LIMITS, limit)) ||
    events.some((event) => !isAmong(REMOTE_EVENTS, event.do)) ||
    remote.some((agent) => agent === agents[0] || !agent.script.every(isRemoteTurn)) ||
    calls.some(({ send, start }) => send || start?.fault)
  );
}

/** The judge knows of no rule by which a question that belongs to no call passes to another host. */
export const troublesNestedRunner = ({ agents, events = [] }: Scenario): boolean =>
  agents.some(({ runner }) => runner === 'nested') &&
  events.some((event) => event.do !== 'prompt' && event.do !== 'stop');

export const troublesPlugins = ({ host, model, store, agents, events = [] }: Scenario): boolean =>
  store?.upgraded === true ||
  host?.approver === false ||
  Boolean(host?.shorten || host?.stops || host?.rewords || model?.ignoresToolChoice || model?.refuses) ||
  events.some((event) => event.files ?? event.of) ||
  agents.some(inAgent);
