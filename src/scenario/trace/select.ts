import { LONGEST_TIMER_MS } from '../../core/limits.ts';
import { formatDuration } from '../duration.ts';
import { InputError, shown } from '../input-error.ts';
import { nearest } from '../nearest.ts';
import { NO_TRACE, readOtlpFile } from './otlp-file.ts';
import { readSpan, type Span, SpanError } from './span.ts';

const MOST_SPANS = 300_000;
const MOST_SUMMARIES = 100_000;
const MOST_LISTED = 50;

interface Summary {
  spans: number;
  startMs: number;
  endMs: number;
  firstAgent: Pick<Span, 'name' | 'startMs'> | undefined;
}

function summarise(
  summaries: Map<string, Summary>,
  traceId: string,
  { kind, name, startMs, endMs }: Span,
): void {
  const summary = summaries.get(traceId) ?? { spans: 0, startMs, endMs: startMs, firstAgent: undefined };
  if (summaries.size < MOST_SUMMARIES) summaries.set(traceId, summary);
  summary.spans++;
  summary.startMs = Math.min(summary.startMs, startMs);
  summary.endMs = Math.max(summary.endMs, Number.isFinite(endMs) ? endMs : startMs);
  if (kind === 'agent' && !(summary.firstAgent && summary.firstAgent.startMs < startMs)) {
    summary.firstAgent = { name, startMs };
  }
}

/** Those with agents first, and of those the longest, which is the likeliest incident. */
function listing(summaries: Map<string, Summary>): string[] {
  const lengthMs = ({ startMs, endMs }: Summary) => Math.round(endMs - startMs);
  const lines = [...summaries]
    .sort(([, a], [, b]) => Number(!a.firstAgent) - Number(!b.firstAgent) || lengthMs(b) - lengthMs(a))
    .slice(0, MOST_LISTED)
    .map(([id, summary]) => {
      const started = new Date(summary.startMs).toISOString();
      const agent = summary.firstAgent?.name ?? 'no agent span';
      return `${id}  ${started}  ${formatDuration(lengthMs(summary))}  spans: ${summary.spans}  ${agent}`;
    });
  return summaries.size > MOST_LISTED ? [...lines, `The first ${MOST_LISTED} are shown.`] : lines;
}

/** The spans of one trace by id, with times in whole milliseconds from its start. One sent twice counts once. */
export function readTrace(file: string, wantedId?: string): { traceId: string; spans: Map<string, Span> } {
  const summaries = new Map<string, Summary>();
  const spans = new Map<string, Span>();
  let chosenId = wantedId?.trim();
  let order = 0;
  readOtlpFile(file, (raw, line) => {
    try {
      const { traceId, span } = readSpan(raw, order++);
      summarise(summaries, traceId, span);
      if (chosenId === undefined || traceId === chosenId.toLowerCase()) chosenId = traceId;
      if (traceId === chosenId) spans.set(span.id, span);
      if (spans.size > MOST_SPANS) {
        throw new SpanError(`the trace has more than the limit of ${MOST_SPANS.toLocaleString('en')} spans.`);
      }
    } catch (error) {
      throw error instanceof SpanError ? new InputError(file, line, error.message) : error;
    }
  });

  const refusal = (cause: string, details?: string[]) => new InputError(file, undefined, cause, details);
  if (chosenId === undefined || order === 0) throw refusal(NO_TRACE);
  if (wantedId === undefined && summaries.size > 1) {
    const count = `${summaries.size}${summaries.size === MOST_SUMMARIES ? ' or more' : ''}`;
    throw refusal(`holds ${count} traces. Pick one with --trace-id:`, listing(summaries));
  }
  if (spans.size === 0) {
    const meant = nearest(chosenId, summaries.keys());
    const advice = meant ? ` Did you mean ${meant}?` : '';
    throw refusal(`has no trace with the id ${shown(chosenId)}.${advice} It holds:`, listing(summaries));
  }

  let zeroMs = Number.POSITIVE_INFINITY;
  for (const span of spans.values()) if (span.kind !== 'other') zeroMs = Math.min(zeroMs, span.startMs);
  for (const span of spans.values()) {
    span.startMs = Math.round(span.startMs - zeroMs);
    span.endMs = Math.round(span.endMs - zeroMs);
    const lastMs = Number.isFinite(span.endMs) ? span.endMs : span.startMs;
    if (span.kind !== 'other' && lastMs > LONGEST_TIMER_MS) {
      throw refusal(
        `the span ${span.id} reaches more than 24 days past the trace's start, which no timer can hold.`,
      );
    }
  }
  return { traceId: chosenId, spans };
}
