import { formatTime } from '../../../history/clock.ts';
import type { Lane, Span } from '../../../timeline/timeline.ts';
import { clipMiddle, counted, grouped } from '../format.ts';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

const tones = new Map<string | null, Tone>([
  ['calls', 'plain'],
  ...['answer', 'answered', 'completed', 'delivered'].map((outcome) => [outcome, 'good'] as const),
  ...[null, 'capped', 'hung', 'crashed', 'lost'].map((outcome) => [outcome, 'bad'] as const),
]);

/** Bad is work that was lost or mixed up. Any other end short of success was reported, and is a warning. */
export const toneOf = (span: Span): Tone =>
  span.source?.crossed === undefined ? (tones.get(span.outcome) ?? 'warn') : 'bad';

export const isHealthy = (span: Span): boolean => toneOf(span) === 'plain' || toneOf(span) === 'good';

const NAME_CHARS = 60;

export const quoted = (name = ''): string => `"${clipMiddle(name, NAME_CHARS)}"`;

/** How long it took. A fold lasts from its first member to its last, which says nothing of any one of them. */
export function lengthOf({ fromMs, toMs, count, members }: Span): string {
  if (!members) return `${formatTime(toMs - fromMs)}${count ? ' in all' : ''}`;
  const lengths = members.times.map(([, lengthMs]) => lengthMs);
  const [least, most] = [lengths.reduce((a, b) => Math.min(a, b)), lengths.reduce((a, b) => Math.max(a, b))];
  return `${least === most ? '' : `${formatTime(least)} to `}${formatTime(most)} each`;
}

function laneName({ agent, call, count }: Lane): string {
  const name = clipMiddle(agent, NAME_CHARS);
  if (count) return `${name} ×${grouped(count)}`;
  return call === undefined ? name : `${name} (${clipMiddle(call, NAME_CHARS)})`;
}

/** Who did it. In a lane that children share, a leg is that of only some of them. */
export const actorOf = ({ kind, name, count }: Span, lane: Lane): string =>
  laneName(kind === 'leg' && lane.count ? { ...lane, call: name, count } : lane);

export function callName({ name, count }: Span): string {
  return count ? `${quoted(name)} and ${grouped(count - 1)} like it` : quoted(name);
}

const roundEndings: Record<string, string> = {
  answered: 'answered',
  capped: 'cut by its cap, with no answer',
  stopped: 'stopped by the user',
  interrupted: 'interrupted by the user',
  crashed: 'lost in the crash',
  hung: 'hung, with nothing scheduled',
};

const modelEndings: Record<string, string> = {
  calls: 'asked for tools',
  answer: 'answered',
  empty: 'empty answer',
  cut: 'stream cut',
  'rate-limit': 'rate-limited',
  'too-long': 'refused as too long',
  ignored: 'called tools that were off',
  filtered: 'stopped by a content filter',
  crashed: 'lost in the crash',
};

/** What an outcome alone does not say. */
const modelFaults: Record<string, string> = {
  'wrap-up': 'with its tools off',
  blanks: 'it sent only blanks',
  'keep-alive': 'it sent only keep-alives',
  overloaded: 'the provider was overloaded',
  quota: 'the quota is gone',
  'stream-error': 'the stream ended with an error event',
  reset: 'the connection was reset',
  'cut-calls': 'it was cut inside a tool call',
};

/** How a span ended, in a few words. A result's status keeps the name that scenarios and the core use. */
export function endingOf({ kind, outcome, reason, source }: Span): string {
  if (kind === 'model') {
    const ending = outcome === null ? 'never finished' : (modelEndings[outcome] ?? outcome);
    const fault = modelFaults[reason ?? ''];
    return fault ? `${ending} (${fault})` : ending;
  }
  if (outcome === null) return kind === 'leg' ? 'never finished' : 'never settled';
  if (kind === 'round') return roundEndings[outcome] ?? outcome;
  if (outcome === 'lost') return 'lost in the crash';
  if (outcome === 'dropped') return 'dropped with its reply';
  const status = reason ? `${outcome} (${reason})` : outcome;
  if (source?.crossed === undefined) return status;
  return `${status}, but with the result that belongs to ${quoted(source.crossed)}`;
}

const launchFaults: Record<string, string> = {
  error: 'the launch fails',
  refuse: 'the launch refuses, and no child starts',
  silent: 'the launch ends without a word, and no child starts',
  die: 'the child dies as it starts',
};

export const launchFault = ({ launch }: Span): string | undefined => launchFaults[launch?.outcome ?? ''];

export const waitsForNobody = ({ kind, child, fromMs, toMs }: Span): boolean =>
  kind === 'delegate' && child === undefined && toMs > fromMs;

export const modelCallsOf = (leg: Span): string =>
  `${counted(leg.modelCalls ?? 0, 'model call')}${leg.count ? ' in all' : ''}`;
