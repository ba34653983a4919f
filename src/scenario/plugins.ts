import * as z from 'zod';
import { delay, mapping, name, oneOf, size, wanted } from './fields.ts';
import type { Scenario, ScriptedCall } from './schema.ts';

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

function keyInCall({ returns, fault, approval, arguments: written }: ScriptedCall): string | undefined {
  if (isAmong(oddValues, returns)) return `returns: ${returns}`;
  if (fault === 'missing') return 'fault: missing';
  if (written !== undefined && written !== 'broken') return `arguments: ${written}`;
  if (approval?.answer === 'error') return 'approval.answer: error';
  return approval?.reason === undefined ? undefined : 'approval.reason';
}

/** The keys with which a scenario brings such trouble, as it spells them. */
export function pluginKeysOf({ host, model, agents, events = [] }: Scenario): string[] {
  const keys = new Set<string | undefined>();
  if (host?.shorten) keys.add('host.shorten');
  if (model?.ignoresToolChoice) keys.add('model.ignoresToolChoice');
  if (model?.refuses) keys.add('model.refuses');
  if (events.some((event) => event.files)) keys.add("a prompt's files");
  for (const { runner, script } of agents) {
    if (runner) keys.add(`runner: ${runner}`);
    for (const { fault, calls = [] } of script) {
      if (isAmong(modelFunctionFaults, fault)) keys.add(`fault: ${fault}`);
      for (const call of calls) keys.add(keyInCall(call));
    }
  }
  return [...keys].filter((key) => key !== undefined);
}

export const troublesPlugins = (scenario: Scenario): boolean => pluginKeysOf(scenario).length > 0;
