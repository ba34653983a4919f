import { dump } from 'js-yaml';
import { limitKinds } from '../core/limits.ts';
import { printable } from '../support/printable.ts';
import { formatDuration } from './duration.ts';
import { type Agent, FORMAT, type Scenario, type Turn } from './schema.ts';
import { isMapping } from './yaml/mapping.ts';

interface WriteOptions {
  /** Lines to put above the scenario. */
  comments?: readonly string[];
  /** Lines to put above single agents and turns. */
  notes?: ReadonlyMap<Agent | Turn, readonly string[]>;
}

type Entry = [key: string, value: unknown];

const WIDTH = 110;

const durationKeys = new Set([
  ...['takes', 'at', 'from', 'for', 'startUp', 'removedAt', 'issuedAt', 'settledAt', 'endedAt'],
  ...Object.entries(limitKinds).flatMap(([option, kind]) => (kind === 'duration' ? [option] : [])),
]);

const entriesOf = (mapping: object): Entry[] =>
  Object.entries(mapping).filter(([, value]) => value !== undefined);
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const commented = (lines: readonly string[] = []): string[] =>
  lines.flatMap((text) => text.split('\n')).map((line) => `# ${printable(line)}`.trimEnd());

/** Scripts repeat a few words many times, and the library is slow to ask for each. */
const isPlainWord = (text: string): boolean =>
  /^[a-z][\w/#-]*$/i.test(text) && !/^(true|false|null|yes|no|on|off|y|n)$/i.test(text);

function scalar(value: unknown): string {
  if (typeof value === 'string' && isPlainWord(value)) return value;
  if (Number.isSafeInteger(value) && !Object.is(value, -0)) return String(value);
  return dump([value], { flowLevel: 0, lineWidth: -1, quoteStyle: 'double' }).trimEnd().slice(1, -1);
}

function flow(value: unknown, key = ''): string {
  if (typeof value === 'number' && durationKeys.has(key)) return formatDuration(value);
  if (Array.isArray(value)) return `[${value.map((item) => flow(item, key)).join(', ')}]`;
  if (!isMapping(value)) return scalar(value);
  // A call's maxModelCalls may be anything, and nothing in it is a duration.
  const isUnchecked = (name: string) =>
    key === 'calls' && name === 'maxModelCalls' && ('delegate' in value || 'resume' in value);
  const pairs = entriesOf(value).map(
    ([name, inner]) => `${scalar(name)}: ${isUnchecked(name) ? scalar(inner) : flow(inner, name)}`,
  );
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

const fits = (line: string, depth: number): boolean => line.length + 2 * depth <= WIDTH;

/** One line where that fits, and otherwise a line for each part. */
function entryLines([key, value]: Entry, depth: number): string[] {
  const head = `${scalar(key)}:`;
  const line = `${head} ${flow(value, key)}`;
  if (fits(line, depth) || typeof value !== 'object' || entriesOf(value ?? {}).length === 0) return [line];
  if (Array.isArray(value)) return [head, ...value.map((item) => `  - ${flow(item, key)}`)];
  return [head, ...indented(entriesOf(value ?? {}).flatMap((entry) => entryLines(entry, depth + 1)))];
}

function turnLines({ calls, ...rest }: Turn): string[] {
  const turn = { ...rest, calls };
  const entries = entriesOf(turn);
  const line = `- ${flow(turn)}`;
  if (entries.length !== 1 && fits(line, 3)) return [line];
  return entries
    .flatMap((entry) => entryLines(entry, 4))
    .map((part, index) => `${index ? ' ' : '-'} ${part}`);
}

function agentLines(agent: Agent, notes: WriteOptions['notes']): string[] {
  const { id, script, ...rest } = agent;
  const turns = script.flatMap((turn) => [...commented(notes?.get(turn)), ...turnLines(turn)]);
  const body = [
    ...entriesOf(rest).flatMap((entry) => entryLines(entry, 2)),
    ...(script.length > 0 ? ['script:', ...indented(turns)] : []),
  ];
  return [
    ...commented(notes?.get(agent)),
    `${scalar(id)}:${body.length > 0 ? '' : ' {}'}`,
    ...indented(body),
  ];
}

/** Compact YAML, which `parseScenario` reads back as an equal scenario. */
export function writeScenario(scenario: Scenario, { comments, notes }: WriteOptions = {}): string {
  const { name, about, limits, model, host, store, agents, events, expect, control, schedule } = scenario;
  const section = (parts: object) => entriesOf(parts).flatMap((entry) => entryLines(entry, 0));
  return [
    ...commented(comments),
    ...section({ format: FORMAT, name, about, limits, model, host, store }),
    'agents:',
    ...indented(agents.flatMap((agent) => agentLines(agent, notes))),
    ...section({ events, expect, control, schedule }),
    '',
  ].join('\n');
}
