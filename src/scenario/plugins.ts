import * as z from 'zod';
import { count, delay, mapping, name, oneOf, size, wanted } from './fields.ts';
import type { Scenario, ScriptedCall } from './schema.ts';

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
export const stoppable = [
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

function rewriteIn(call: ScriptedCall): string | undefined {
  if (call.list && call.offset !== undefined) return "a list's offset";
  return (['wrong', 'context', 'identical'] as const).find((key) => call[key] !== undefined);
}

export const rewritesArguments = (call: ScriptedCall): boolean => rewriteIn(call) !== undefined;

function keyInCall(call: ScriptedCall): string | undefined {
  const { returns, fault, approval, arguments: written } = call;
  if (isAmong(oddValues, returns)) return `returns: ${returns}`;
  if (fault === 'missing') return 'fault: missing';
  if (written !== undefined && written !== 'broken') return `arguments: ${written}`;
  if (approval?.answer === 'error') return 'approval.answer: error';
  return approval?.reason === undefined ? rewriteIn(call) : 'approval.reason';
}

/** The keys with which a scenario brings such trouble, as it spells them. */
export function pluginKeysOf({ host, model, store, agents, events = [] }: Scenario): string[] {
  const keys = new Set<string | undefined>();
  if (host?.shorten) keys.add('host.shorten');
  if (host?.stops) keys.add('host.stops');
  if (host?.rewords) keys.add('host.rewords');
  if (host?.approver === false) keys.add('host.approver');
  if (store?.upgraded) keys.add('store.upgraded');
  if (model?.ignoresToolChoice) keys.add('model.ignoresToolChoice');
  if (model?.refuses) keys.add('model.refuses');
  if (events.some((event) => event.files)) keys.add("a prompt's files");
  if (events.some((event) => event.of)) keys.add("an event's of");
  for (const { runner, removedAt, script } of agents) {
    if (removedAt !== undefined) keys.add('removedAt');
    if (runner) keys.add(`runner: ${runner}`);
    for (const { fault, trickles, calls = [] } of script) {
      if (trickles) keys.add('trickles');
      if (isAmong(modelFunctionFaults, fault)) keys.add(`fault: ${fault}`);
      for (const call of calls) keys.add(keyInCall(call));
    }
  }
  return [...keys].filter((key) => key !== undefined);
}

export const troublesPlugins = (scenario: Scenario): boolean => pluginKeysOf(scenario).length > 0;
