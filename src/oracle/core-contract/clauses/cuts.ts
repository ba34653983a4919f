import { formatTime } from '../../../history/clock.ts';
import type { Call, Shown } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

const RESULTS_PER_TURN = 5;
const CROWD = 100;
const MARK = /\n\[Cut: characters (\d+)-(\d+) of (\d+)\. (.*?)\]/;

function falseMark({ text }: Shown, size: number, offset: number): string | undefined {
  const mark = MARK.exec(text);
  if (!mark) return undefined;
  const [from, to, total] = mark.slice(1, 4).map(Number) as [number, number, number];
  if (total !== size || from !== Math.min(offset, size) || to - from !== mark.index)
    return 'named a span that it did not hold';
  if (!/\]$/.test(text)) return 'went on after the mark of its cut';
  const advice = to < total ? new RegExp(`read_result\\w*, id ".+", offset ${to}\\.$`) : /its end/;
  return advice.test(mark[4] as string) ? undefined : 'did not say rightly how to read on';
}

function falsePage(facts: Facts, call: Call, shown: Shown, source: Call, size: number): string | undefined {
  const from = call.offset ?? 0;
  if (call.reads?.found) return falseMark(shown, size, from);
  const { thread } = facts.actorOf(call);
  const { storage } = facts;
  // Only the mark of a cut gives an id that is sure to be this result's alone.
  const isWithinReach =
    MARK.test(source.shown?.text ?? '') &&
    facts.actorOf(source).thread === thread &&
    !storage.lostWrites(thread, shown.at) &&
    !storage.wasDamaged(thread, shown.at);
  return from < size && isWithinReach ? 'was not the page that was asked for' : undefined;
}

/** With room in the context, a result is cut only to its own bound, or to its share of a turn that is full. */
function falseLength({ text }: Shown, size: number, room: number, turn: readonly Call[]): string | undefined {
  if (!text.includes('[Cut')) return undefined;
  const kept = text.indexOf('[Cut') - Number(MARK.test(text));
  if (turn.length <= CROWD && !MARK.test(text)) return 'was cut with no word on how to read on';
  if (kept > room) return 'was shown past its bound';
  if (kept >= size) return 'was marked as cut, and was whole';
  if (kept === room) return undefined;
  let chars = 0;
  for (const { shown } of turn) chars += shown?.text.length ?? Infinity;
  const isFull = chars + turn.length >= RESULTS_PER_TURN * room;
  const isFair = kept >= Math.floor((RESULTS_PER_TURN * room) / turn.length);
  return isFull && isFair ? undefined : 'was cut shorter than it had to be';
}

/** A tool's result loses no more than it must, and its mark leads to just the rest. */
export function falseCut(facts: Facts): Verdict | undefined {
  const { calls, modelCalls, limits, contextWindow } = facts.history;
  for (const call of facts.calls) {
    const { shown, reads } = call;
    const source = reads ? calls[reads.call ?? -1] : call;
    const turn = modelCalls[call.turn ?? -1];
    if (!shown || shown.isError || !source?.size || !source.runs[0]?.ok || !turn || turn.viaClient) continue;
    const room = limits.maxResultChars ?? Infinity;
    const problem = reads
      ? turn.calls.length === 1 && !contextWindow && falsePage(facts, call, shown, source, source.size)
      : (falseMark(shown, source.size, 0) ??
        (!contextWindow &&
          falseLength(
            shown,
            source.size,
            room,
            turn.calls.map((id) => calls[id] as Call),
          )));
    const { ms } = shown.at;
    if (problem) return fail(ms, call, `At ${formatTime(ms)} the result of "${call.name}" ${problem}.`);
  }
  return undefined;
}
