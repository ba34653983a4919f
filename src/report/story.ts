import { formatTime } from '../history/clock.ts';
import type { Lane, Span, Timeline } from '../history/timeline.ts';
import { counted, grouped } from './text.ts';
import {
  callName,
  endingOf,
  laneName,
  launchFault,
  lengthOf,
  modelCallsOf,
  quoted,
  type Tone,
  toneOf,
} from './wording.ts';

export interface Line {
  /** The virtual time, which a line that stands for omitted ones lacks. */
  time: string;
  text: string;
  tone: Tone;
}

interface Beat {
  ms: number;
  step: number;
  text: string;
  tone: Tone;
  call?: string;
}

const MOST_LINES = 14;

/** A healthy model or tool call is told only if it took this share of the run, and this long. */
const SLOW = { share: 0.2, ms: 60_000 };

/** A run as a few lines in order of time. What concerns the calls that `violations` name is cut last. */
export function storyOf({ lanes, endMs }: Timeline, violations: readonly { call?: string }[]): Line[] {
  const slowMs = Math.max(SLOW.ms, endMs * SLOW.share);
  const beats = lanes
    .flatMap((lane) => lane.spans.flatMap((span) => beatsOf(span, lane, slowMs)))
    .sort((a, b) => a.ms - b.ms || a.step - b.step);

  const named = new Set(violations.flatMap(({ call }) => call ?? []));
  const weight = (beat: Beat, index: number): number => {
    if (index === 0 || index === beats.length - 1) return 4;
    if (beat.call !== undefined && named.has(beat.call)) return 3;
    return { bad: 2, warn: 1, good: 0, plain: 0 }[beat.tone];
  };
  const kept = beats
    .map((beat, index) => ({ beat, index, weight: weight(beat, index) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_LINES)
    .sort((a, b) => a.index - b.index);

  const lineOf = ({ ms, text, tone }: Beat): Line => ({ time: formatTime(ms), text, tone });
  return kept.flatMap(({ beat, index }, place) => {
    const skipped = beats.slice((kept[place - 1]?.index ?? -1) + 1, index);
    if (skipped.length < 2) return [...skipped, beat].map(lineOf);
    return [{ time: '', text: `… ${counted(skipped.length, 'more event')}`, tone: 'plain' }, lineOf(beat)];
  });
}

function beatsOf(span: Span, lane: Lane, slowMs: number): Beat[] {
  const who = laneName(lane);
  const call = span.kind === 'round' ? undefined : span.name;
  const tone = toneOf(span);
  const began = (text: string): Beat => ({ ms: span.fromMs, step: span.steps[0], text, tone: 'plain', call });
  const ended = (text: string): Beat => ({ ms: span.toMs, step: span.steps[1], text, tone, call });
  const settled = () => ended(`${callName(span)} ${resultOf(span)}`);
  const isSlow = !span.count && span.toMs - span.fromMs >= slowMs;
  const isHealthy = tone === 'plain' || tone === 'good';

  switch (span.kind) {
    case 'round': {
      const round = span.count ? `${grouped(span.count)} rounds` : `round ${span.name}`;
      const start = span.fromMs > 0 && !span.count ? [began(`${round} begins`)] : [];
      return [...start, ended(`${round}: ${endingOf(span)}`)];
    }
    case 'stop':
      return [ended('the user stops the conversation')];
    case 'crash':
      return [ended('the host crashes, and restarts from its store')];
    case 'leg': {
      const ending = span.outcome === null ? 'never finishes' : `ends ${span.outcome}`;
      return [ended(`${who} ${ending} after ${modelCallsOf(span)}`)];
    }
    case 'notice':
      return [ended(`${who} is shown the late outcome of ${callName(span)}: ${endingOf(span)}`)];
    case 'model':
    case 'tool': {
      const what = counted(
        span.count ?? 1,
        span.kind === 'tool' ? `${quoted(span.subject)} call` : 'model call',
      );
      if (!isHealthy && span.outcome !== 'aborted') return [ended(`${who}: ${what}, ${endingOf(span)}`)];
      return isSlow ? [began(`${who} spends ${lengthOf(span)} in ${what}`)] : [];
    }
    case 'delegate':
    case 'resume':
    case 'wait': {
      const verb = { delegate: 'delegates to', resume: 'resumes', wait: 'waits for' }[span.kind];
      const issue = began(`${who} ${verb} ${quoted(span.subject)} as ${callName(span)}`);
      const fault = launchFault(span);
      if (!fault) return [issue, settled()];
      const ms = span.launch?.atMs ?? span.fromMs;
      return [issue, { ...issue, ms, text: `${callName(span)}: ${fault}`, tone: 'warn' }, settled()];
    }
    default:
      return [ended(`${who} calls ${span.kind}, as ${callName(span)}: ${endingOf(span)}`)];
  }
}

function resultOf(span: Span): string {
  if (span.outcome === null) return `has waited ${lengthOf(span)}, and never settles`;
  const after = span.toMs > span.fromMs ? `after ${lengthOf(span)}` : 'at once';
  const partial = span.partial ? `, with partial ${span.partial}` : '';
  return `settles ${after}: ${endingOf(span)}${partial}${span.resumable ? ', resumable' : ''}`;
}
