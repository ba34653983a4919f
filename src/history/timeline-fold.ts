import { groupBy } from '../support/lists.ts';
import type { Lane, Span } from './timeline.ts';

/** Up to this many like spans stay as they are. */
const FEW = 16;

/** A span or a pause that takes more than this share of a fold's time would be visible, and so splits it. */
const VISIBLE_SHARE = 1 / 16;

/** A lane's spans in order, with each long run of like ones as one. One that is `named` is like no other. */
export function fold(lane: Lane, named: ReadonlySet<string>): Span[] {
  const groups = groupBy(lane.spans, (span) =>
    span.name !== undefined && named.has(span.name) ? span : likenessOf(span),
  );
  const folded = [...groups.values()].flatMap((group) =>
    lane.count || group.length > FEW ? foldAlike(group) : group,
  );
  return folded.sort(byStart);
}

const likenessOf = ({ kind, outcome, reason, child, source, subject }: Span): string =>
  `${kind} ${outcome} ${reason} ${child} ${source?.crossed === undefined} ${subject}`;

const byStart = (a: Span, b: Span): number => a.steps[0] - b.steps[0];

function foldAlike(spans: Span[]): Span[] {
  spans.sort(byStart);
  const endMs = spans.reduce((latest, span) => Math.max(latest, span.toMs), 0);
  const visibleMs = (endMs - (spans[0]?.fromMs ?? 0)) * VISIBLE_SHARE;
  const folds: Span[] = [];
  let run: Span | undefined;
  let runIsOfLong = false;
  for (const span of spans) {
    const isLong = span.toMs - span.fromMs > visibleMs;
    const overlaps = run && span.fromMs < run.toMs;
    const follows = run && !isLong && !runIsOfLong && span.fromMs - run.toMs <= visibleMs;
    if (run && (overlaps || follows)) {
      absorb(run, span);
    } else {
      run = span;
      runIsOfLong = isLong;
      folds.push(run);
    }
  }
  return folds;
}

function absorb(run: Span, span: Span): void {
  run.count = (run.count ?? 1) + 1;
  run.toMs = Math.max(run.toMs, span.toMs);
  run.steps[1] = Math.max(run.steps[1], span.steps[1]);
  if (span.modelCalls) run.modelCalls = (run.modelCalls ?? 0) + span.modelCalls;
}
