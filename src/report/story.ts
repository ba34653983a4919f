import { formatTime } from '../history/clock.ts';
import type { Lane, Span, Timeline } from '../history/timeline.ts';
import { type Phase, sentenceOf } from './sentences.ts';
import { counted } from './text.ts';
import { isHealthy, launchFault, type Tone, toneOf } from './wording.ts';

interface Line {
  /** The virtual time, which a line that stands for omitted ones lacks. */
  time: string;
  text: string;
  tone: Tone;
}

/** A moment of a span that is worth a line. */
interface Beat {
  lane: Lane;
  span: Span;
  phase: Phase;
}

const MOST_LINES = 14;

/** A healthy model or tool call is told only if it took this share of the run, and this long. */
const SLOW = { share: 0.1, ms: 60_000 };

/** A run as a few lines in order of time. What concerns the calls that `violations` name is cut last. */
export function storyOf({ lanes, endMs }: Timeline, violations: readonly { call?: string }[]): Line[] {
  const beats: Beat[] = [];
  for (const lane of lanes) {
    // A child's only operation says no more than its leg does.
    const slowMs =
      lane.spans.length > 2 || lane.depth === 0 ? Math.max(SLOW.ms, endMs * SLOW.share) : Infinity;
    for (const span of lane.spans)
      for (const phase of phasesOf(span, slowMs)) beats.push({ lane, span, phase });
  }
  beats.sort((a, b) => stepOf(a) - stepOf(b));

  const named = new Set(violations.map(({ call }) => call));
  const wishes = [
    (beat: Beat) => beat === beats[0] || beat === beats.at(-1),
    ({ span }: Beat) => span.name !== undefined && named.has(span.name),
    (beat: Beat) => toneOfBeat(beat) === 'bad' || beat.span.kind === 'round',
    (beat: Beat) => toneOfBeat(beat) === 'warn',
    () => true,
  ];
  const kept = new Set<number>();
  for (const isWanted of wishes) {
    for (let place = 0; place < beats.length && kept.size < MOST_LINES; place++) {
      if (isWanted(beats[place] as Beat)) kept.add(place);
    }
  }

  let next = 0;
  return [...kept]
    .sort((a, b) => a - b)
    .flatMap((place) => {
      const stretch = beats.slice(next, place + 1);
      next = place + 1;
      if (stretch.length <= 2) return stretch.map(lineOf);
      const gap: Line = { time: '', text: `… ${counted(stretch.length - 1, 'more event')}`, tone: 'plain' };
      return [gap, ...stretch.slice(-1).map(lineOf)];
    });
}

function phasesOf(span: Span, slowMs: number): Phase[] {
  switch (span.kind) {
    case 'round':
      return span.fromMs > 0 && !span.count ? ['began', 'ended'] : ['ended'];
    case 'start-up':
      return ['began'];
    case 'model':
    case 'tool':
      if (!isHealthy(span) && span.outcome !== 'aborted') return ['ended'];
      return !span.count && span.toMs - span.fromMs >= slowMs ? ['began'] : [];
    case 'delegate':
    case 'resume':
    case 'wait':
      return launchFault(span) ? ['began', 'launch', 'ended'] : ['began', 'ended'];
    default:
      return ['ended'];
  }
}

const stepOf = ({ span, phase }: Beat): number =>
  phase === 'launch' ? (span.launch?.step ?? 0) : span.steps[phase === 'began' ? 0 : 1];

const toneOfBeat = ({ span, phase }: Beat): Tone =>
  phase === 'ended' ? toneOf(span) : phase === 'launch' ? 'warn' : 'plain';

function lineOf(beat: Beat): Line {
  const { lane, span, phase } = beat;
  const ms = { began: span.fromMs, launch: span.launch?.atMs ?? 0, ended: span.toMs }[phase];
  return { time: formatTime(ms), text: sentenceOf(span, lane, phase), tone: toneOfBeat(beat) };
}
