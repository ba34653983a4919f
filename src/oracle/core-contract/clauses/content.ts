import { formatTime } from '../../../history/clock.ts';
import type { CallResult, ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { isOpenAt, wasRetried } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Delivery, Facts, Work } from '../facts.ts';
import { lostRemains } from './remains.ts';

const HALF_A_CHARACTER = /\p{Cs}/u;
const SPAN = /truncated to characters (\d+)-\d+ of (\d+)/;
const SURROGATE = /[\ud800-\udfff]/;

/** The core swaps a few of a child's characters, where they would look like its own framing. */
const restored = (text: string): string =>
  text.replaceAll('‹', '<').replaceAll('⦃', '{').replaceAll('·', ' ');

/** The child's text in a result, or the part in another of its fences. */
export function fenced({ text }: CallResult, kind = 'text'): string {
  const opening = `\n<sub_thread_${kind}>\n`;
  const from = text.indexOf(opening);
  return from < 0 ? '' : text.slice(from + opening.length, text.lastIndexOf(`\n</sub_thread_${kind}>`));
}

/** A cut may move by one place, so that it splits no character. */
function isPage(shown: string, whole: string, page: string): boolean {
  if (shown === page) return true;
  if (!SURROGATE.test(whole)) return restored(shown) === restored(page);
  return (
    restored(shown).includes(restored(page.slice(1, -1))) &&
    HALF_A_CHARACTER.test(shown) === HALF_A_CHARACTER.test(whole)
  );
}

/** The pages of an answer cover it exactly, and each that is not the whole says so, and where it lies. */
function holdsAnswer(result: CallResult, answer: string, from: number, room: number): boolean {
  const page = answer.slice(from, from + room);
  const total = result.claim.truncated && SPAN.exec(result.text)?.[2];
  if (total && (Number(total) !== answer.length || !beginsAt(result, from))) return false;
  return isPage(fenced(result), answer, page) && page.length < answer.length === !!result.claim.truncated;
}

/** A page begins where it was asked to, or one place beside that, or at the end. */
function beginsAt({ text }: CallResult, offset: number): boolean {
  const [, from, total] = SPAN.exec(text) ?? [];
  return from === undefined || Math.abs(Number(from) - Math.min(offset, Number(total))) <= 1;
}

/** The turns whose work the target had. A crash leaves it only those that it stored. */
function turnsKnown(
  { storage, history }: Facts,
  { leg, modelCalls, thread }: Work,
  { at }: CallResult,
): ModelCall[] {
  const overStep = leg?.closings[0]?.at.step ?? Infinity;
  const wasMadeAgain = ({ aborted }: ModelCall): boolean =>
    aborted !== null &&
    history.drains.some((drain) => isOpenAt(drain, aborted) && (drain.ended?.step ?? Infinity) < overStep);
  const crashed = storage.lifeAt(at) > storage.lifeAt(leg?.started ?? at);
  if (crashed && storage.lostWrites(thread, at)) return [];
  return modelCalls.filter(
    crashed && !leg?.closings[0]
      ? isCommitted
      : (turn) => (turn.streamed || turn.ended) && !wasMadeAgain(turn) && !wasRetried(turn, modelCalls),
  );
}

function holdsPartial(result: CallResult, turns: ModelCall[], room: number, keepsTail: boolean): boolean {
  const { claim, markers } = result;
  const written = turns.filter(({ text }) => text !== '');
  const newest = written.at(-1);
  const kind = newest ? 'text' : 'reasoning';
  // A provider's client may drop reasoning.
  const sources = newest
    ? written
    : turns.filter(({ sentReasoning, viaClient }) => sentReasoning && !viaClient);
  const hasWork = sources.length > 0 || turns.some((turn) => isCommitted(turn) && turn.calls.length > 0);
  if (newest ? claim.partial !== 'text' : hasWork && claim.partial === 'none') return false;
  if (claim.truncated) {
    if (!newest || !keepsTail) return true;
    // The whitespace that a stream ends in is no work.
    return [newest.text, newest.text.trimEnd()].some((text) => {
      const tail = text.slice(-(room - fenced(result, 'findings').length));
      return isPage(fenced(result).slice(-tail.length), text, tail);
    });
  }
  const isInvented = (line: string): boolean =>
    !/^Called \S+\.$|\[hb:r/.test(line) &&
    !turns.some((turn) => restored(turn.text).includes(restored(line).trim()));
  const isPlain =
    turns.length > 0 && turns.every(({ viaClient, sentReasoning }) => !viaClient && !sentReasoning);
  if (isPlain && fenced(result).split('\n').some(isInvented)) return false;
  const held = new Set(markers.filter((marker) => marker.kind === kind).map(({ id }) => id));
  // A wrap-up stands for all that came before it.
  if (newest?.wrapUp) return held.has(newest.id);
  const leastChars = written.reduce(
    (sum, { text, viaClient }) => sum + (viaClient ? 0 : text.trim().length),
    0,
  );
  return sources.every(({ id }) => held.has(id)) && fenced(result).length >= leastChars;
}

/** Finds a result that left out what its child wrote, other than by a cut that it declares. */
export function lostContent(facts: Facts, delivery: Delivery): Verdict | undefined {
  const { call, result, late, about } = delivery;
  const { at, claim } = result;
  if (!about || call.kind === 'send' || call.kind === 'cancel') return undefined;
  if (!late && call.earlier && claim.earlierChars) {
    const [first] = about.modelCalls.filter((turn) => isCommitted(turn) && turn.text.trim() !== '');
    const isShown =
      call.offset ||
      first?.viaClient ||
      isPage(
        fenced(result).slice(0, 10),
        '',
        first?.text.slice(0, Math.min(10, fenced(result).length)) ?? '',
      );
    return isShown && beginsAt(result, call.offset ?? 0)
      ? undefined
      : fail(at.ms, call, `At ${formatTime(at.ms)} "${call.name}" was not shown its child's earlier text.`);
  }
  const whole = facts.history.limits.maxResultChars ?? Infinity;
  const isShared =
    late &&
    claim.truncated &&
    facts.history.modelCalls.some(
      ({ notices, messages, shortened }) =>
        (notices.length + messages.length > 5 || shortened) && notices.includes(result as never),
    );
  const room = isShared ? fenced(result).length + fenced(result, 'findings').length : whole;
  const offset = late ? null : call.offset;
  const last = about.modelCalls.at(-1);
  let lost: string | undefined;
  if (claim.partial !== undefined) {
    if (!holdsPartial(result, turnsKnown(facts, about, result), room, offset === null)) lost = 'partial work';
  } else if (claim.status === 'completed' && last?.outcome === 'answer' && !last.viaClient) {
    if (!holdsAnswer(result, last.text, offset ?? 0, room)) lost = 'answer';
  }
  if (claim.partial && offset !== null && !beginsAt(result, offset)) lost ??= 'partial work';
  lost ??= lostRemains(facts, delivery);
  if (!lost) return undefined;
  return fail(
    at.ms,
    call,
    `At ${formatTime(at.ms)} the result of "${call.name}" left out its child's ${lost}.`,
  );
}
