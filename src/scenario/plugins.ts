import * as z from 'zod';
import { delay, mapping, name, oneOf, size, wanted } from './fields.ts';
import type { Agent, Scenario, ScriptedCall, Turn } from './schema.ts';

// Trouble in what a host plugs into the core. Only the core with its own loop can play it.

/** Faults of the host's model function. */
export const modelFunctionFaults = ['malformed', 'unreadable', 'blocked'] as const;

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

const ONE_TYPE = wanted('one media type, such as image/png');
export const mediaType = z.string(ONE_TYPE).regex(/^[^*]+\/[^*]+$/, ONE_TYPE);

export const file = mapping({
  mediaType,
  form: oneOf(['bytes', 'base64', 'url']).describe('How the host gives it. Default bytes.').optional(),
  filename: name.optional(),
});

export type ScriptedFile = z.output<typeof file>;

const isAmong = (values: readonly string[], value = ''): boolean => values.includes(value);

const inCall = ({ returns, fault, approval, arguments: written }: ScriptedCall): boolean =>
  isAmong(oddValues, returns) ||
  fault === 'missing' ||
  (written !== undefined && written !== 'broken') ||
  approval?.answer === 'error' ||
  approval?.reason !== undefined;

const inTurn = ({ fault, calls = [] }: Turn): boolean =>
  isAmong(modelFunctionFaults, fault) || calls.some(inCall);

const inAgent = ({ runner, script }: Agent): boolean => runner !== undefined || script.some(inTurn);

const HOUR_MS = 3_600_000;

const isPlainAnswer = ({ calls, fault, takes = 0 }: Turn): boolean => !calls && !fault && takes < HOUR_MS;

/** The core can bound and keep nothing that a remote runner does on the way, so it is judged only on plain answers. */
export function troublesRemoteRunner({ agents, limits, model, host, store, events = [] }: Scenario): boolean {
  const remote = agents.filter(({ runner }) => runner === 'remote');
  if (remote.length === 0) return false;
  const calls = agents.flatMap(({ script }) => script.flatMap((turn) => turn.calls ?? []));
  return (
    Boolean(limits || model || host || store) ||
    events.some((event) => event.do !== 'prompt') ||
    remote.some((agent) => agent === agents[0] || !agent.script.every(isPlainAnswer)) ||
    calls.some(({ send, start }) => send || start?.fault)
  );
}

export const troublesPlugins = ({ host, model, agents, events = [] }: Scenario): boolean =>
  Boolean(host?.shorten || model?.ignoresToolChoice || model?.refuses) ||
  events.some((event) => event.files) ||
  agents.some(inAgent);
