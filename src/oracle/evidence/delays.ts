import type { Facts } from '../../history/facts.ts';
import type { History, ModelCall } from '../../history/history.ts';
import { queuesAgain, releasedMs, turnBegan, type Work } from '../../history/work.ts';

export interface Span {
  fromMs: number;
  toMs: number;
}

/** How much of the time between two instants lies in any of the spans, which are in order of their start. */
export function coveredMs(spans: readonly Span[], fromMs: number, toMs: number): number {
  let ms = 0;
  let doneMs = fromMs;
  for (const span of spans) {
    const endMs = Math.min(span.toMs, toMs);
    if (endMs <= Math.max(doneMs, span.fromMs)) continue;
    ms += endMs - Math.max(doneMs, span.fromMs);
    doneMs = endMs;
  }
  return ms;
}

/** When a clock that stands still during the spans, which are in order of their start, has run for so long. */
export function dueAfterMs(spans: readonly Span[], fromMs: number, lengthMs: number): number {
  let dueMs = fromMs + lengthMs;
  let doneMs = fromMs;
  for (const span of spans) {
    if (span.fromMs >= dueMs || doneMs === Infinity) break;
    dueMs += Math.max(0, span.toMs - Math.max(doneMs, span.fromMs));
    doneMs = Math.max(doneMs, span.toMs);
  }
  return dueMs;
}

export const inOrder = (spans: Span[]): Span[] => spans.sort((a, b) => a.fromMs - b.fromMs);

export const frozenSpans = ({ freezes }: History): Span[] =>
  freezes.map(({ began, ended }) => ({ fromMs: began.ms, toMs: ended?.ms ?? Infinity }));

/** The spans in which every provider slot was taken, in order. */
export function fullSpans({ modelCalls, sideCalls, limits }: History): Span[] {
  const slots = limits.maxConcurrentModelCalls;
  if (!slots) return [];
  const changes = new Map<number, number>();
  const change = (ms: number, by: number): unknown => changes.set(ms, (changes.get(ms) ?? 0) + by);
  for (const modelCall of modelCalls.filter(({ leg }) => leg !== null)) {
    change(modelCall.began.ms, 1);
    // A turn keeps its slot while its oldest messages are summed up.
    change(releasedMs(sideCalls[modelCall.summary ?? -1] ?? modelCall), -1);
  }
  const spans: Span[] = [];
  let taken = 0;
  for (const [ms, by] of [...changes].sort(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (taken < slots && taken + by >= slots) spans.push({ fromMs: ms, toMs: Infinity });
    else if (last && taken >= slots && taken + by < slots) last.toMs = ms;
    taken += by;
  }
  return spans;
}

/** When a round or leg had all that it needed for the model call after `previous`. */
export function readyMs({ history, storage }: Facts, work: Work, previous: ModelCall | undefined): number {
  if (!previous) {
    // Calls that a restart left waiting for a person come first.
    const inherited = work.calls.filter(
      ({ turn }) => (turn ?? Infinity) < (work.modelCalls[0]?.id ?? Infinity),
    );
    const settledMs = inherited.map(({ results }) => results[0]?.at.ms ?? Infinity);
    return Math.max((work.leg?.started ?? work.round?.armed)?.ms ?? Infinity, ...settledMs);
  }
  if (queuesAgain(history, previous)) return releasedMs(previous);
  if (previous.outcome !== 'calls' || !previous.ended) return Infinity;
  let ms = work.leg
    ? storage.turnWaitEndsMs(work.thread, previous.calls[0] ?? -1, previous.ended)
    : previous.ended.ms;
  for (const id of previous.calls) ms = Math.max(ms, history.calls[id]?.results[0]?.at.ms ?? Infinity);
  return ms;
}

/** The spans in which a leg, or one below it, was ready for a model call that had not begun. */
function readySpans(facts: Facts, work: Work): Span[] {
  const { modelCalls, call } = work;
  if (!call || call.launch?.outcome === 'die') return [];
  // Its outcome is reported once it is stored, unless a failing store has held that record back.
  const [over = facts.history.crashes.find(({ step }) => step > call.issued.step)] = [
    facts.storage.recordOf('outcome', call.id)?.began,
    call.closings[0]?.at,
  ].sort((a, b) => (a?.step ?? 0) - (b?.step ?? 0));
  const spans = facts.legsUnder(work).flatMap((below) => readySpans(facts, below));
  for (let index = 0; index <= modelCalls.length; index += 1) {
    const fromMs = readyMs(facts, work, modelCalls[index - 1]);
    const toMs =
      modelCalls[index]?.firstTry?.ms ??
      (modelCalls[index]?.began ?? over ?? call.results[0]?.at)?.ms ??
      Infinity;
    if (fromMs < toMs) spans.push({ fromMs, toMs });
  }
  return spans;
}

/** What is left of a span beside the model calls of a leg, and their summaries. */
function besideOwnCalls({ sideCalls }: History, { modelCalls }: Work, span: Span): Span[] {
  const parts: Span[] = [];
  let { fromMs } = span;
  for (const modelCall of modelCalls) {
    parts.push({ fromMs, toMs: Math.min(span.toMs, turnBegan(modelCall).ms) });
    fromMs = Math.max(fromMs, releasedMs(sideCalls[modelCall.summary ?? -1] ?? modelCall));
  }
  return [...parts, { fromMs, toMs: span.toMs }].filter((part) => part.fromMs < part.toMs);
}

/** The spans in which a leg, or one below it, had to wait for a provider slot, and it had none itself. */
export function queuedSpans(facts: Facts, work: Work): Span[] {
  const ready = facts.history.limits.maxConcurrentModelCalls ? readySpans(facts, work) : [];
  const full = ready.length > 0 ? fullSpans(facts.history) : [];
  return inOrder(
    ready.flatMap(({ fromMs, toMs }) => {
      const span = full.find((each) => each.fromMs <= fromMs && each.toMs > fromMs);
      return span ? besideOwnCalls(facts.history, work, { fromMs, toMs: Math.min(toMs, span.toMs) }) : [];
    }),
  );
}
