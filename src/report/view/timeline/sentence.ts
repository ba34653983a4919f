import type { Lane, Span } from '../../../timeline/timeline.ts';
import { counted } from '../format.ts';
import { STILL_GOING } from './shown.ts';
import {
  actorOf,
  callName,
  endingOf,
  launchFault,
  lengthOf,
  modelCallsOf,
  quoted,
  waitsForNobody,
} from './words.ts';

export type Phase = 'began' | 'launch' | 'ended';

const verbs = { delegate: 'delegates to', resume: 'resumes', wait: 'waits for' };

/** One moment of a span, as a line of text. */
export function sentenceOf(span: Span, lane: Lane, phase: Phase): string {
  const { kind, count, subject } = span;
  const who = actorOf(span, lane);
  switch (kind) {
    case 'round': {
      const round = count ? counted(count, 'round') : `round ${span.name}`;
      const why = span.reason === 'woken' ? ', to show an unread outcome' : '';
      return phase === 'began' ? `${round} begins${why}` : `${round}: ${endingOf(span)}`;
    }
    case 'start-up':
      return `start-up takes ${lengthOf(span)}, before the cap is armed`;
    case 'stop':
      return span.outcome === 'interrupted' ? 'the user interrupts the round' : 'the user presses stop';
    case 'crash':
      return 'the host crashes, and restarts from its store';
    case 'leg':
      if (span.outcome === STILL_GOING) return `${who} ${STILL_GOING}, after ${modelCallsOf(span)}`;
      return `${who} ${span.outcome === null ? 'never finishes' : `ends ${span.outcome}`}, after ${modelCallsOf(span)}`;
    case 'notice':
      return `${who} is shown the late outcome of ${callName(span)}: ${endingOf(span)}`;
    case 'model':
    case 'tool': {
      const one = kind === 'tool' ? `${quoted(subject)} call` : 'model call';
      const what = count ? counted(count, one) : `one ${one}`;
      return phase === 'began'
        ? `${who} spends ${lengthOf(span)} in ${what}`
        : `${who}, ${what}: ${endingOf(span)}`;
    }
    case 'delegate':
    case 'resume':
    case 'wait':
      if (phase === 'began') return `${who} ${verbs[kind]} ${quoted(subject)} in call ${callName(span)}`;
      return phase === 'launch'
        ? `${callName(span)}: ${launchFault(span)}`
        : `${callName(span)} ${settling(span)}`;
    default:
      return `${who} calls ${kind}${subject ? ` on ${quoted(subject)}` : ''}: ${endingOf(span)}`;
  }
}

function settling(span: Span): string {
  const waited = `${lengthOf(span)}${waitsForNobody(span) ? ' with no child' : ''}`;
  if (span.outcome === STILL_GOING) return `had waited ${waited} when the run was ended`;
  if (span.outcome === null) return `has waited ${waited}, and never settles`;
  if (span.outcome === 'aborted') return `is aborted after ${waited}`;
  if (span.outcome === 'dropped') return `is ${endingOf(span)}`;
  const parts = [
    `settles ${span.toMs > span.fromMs ? `after ${waited}` : 'at once'}: ${endingOf(span)}`,
    span.partial && `with partial ${span.partial}`,
    span.resumable && span.outcome !== 'completed' && 'resumable',
    span.unread && 'which no model call reads',
  ];
  return parts.filter(Boolean).join(', ');
}
