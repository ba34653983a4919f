import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { offersReader } from './offers.ts';
import { charsOf, LEAST_CHARS, type Messages, type Parts, partsOf } from './parts.ts';
import { CROWD } from './shares.ts';

type Message = Messages[number];
type Reply = Message & { role: 'assistant' };

/** What a call and its result need at the very least, for an ordinary tool and for a delegation tool. */
const BARE_CHARS = { plain: 90, framed: 400 };
/** What a result needs to say, by itself, how to read on. */
const MARKED_CHARS = { plain: 150, framed: 1_100 };
/** A cut text may leave this much of its room unused. */
const UNUSED_CHARS = 100;

const isFramed = ({ text }: Message): boolean => text.startsWith('{"status":');
const isCut = ({ text }: Message): boolean => /\[Cut|"truncated":true|to fit the context\.\]$/.test(text);
const hasTerseMark = ({ text }: Message): boolean => /\[Cut\]$|each result below|\[Cut: read it/.test(text);
const isSame = (one: Message, other: Message | undefined): boolean => one.text === other?.text;
const needOf = (results: Messages, { plain, framed }: typeof BARE_CHARS): number =>
  results.reduce((sum, result) => sum + (isFramed(result) ? framed : plain), 0);

/** A turn's own words get half of its room if it has results, and are cut only if they need more. */
function falseReply(was: Reply, now: Reply, room: number): string | undefined {
  const isChanged = charsOf([now]) !== charsOf([was]);
  if (charsOf([was]) <= room) return isChanged ? 'cut a reply that had room' : undefined;
  if (now.reasoning) return 'kept reasoning that had no room';
  const inputs = was.toolCalls.map(({ input }) => JSON.stringify(input).length);
  const keptChars = isCut(now) ? now.text.lastIndexOf('\n') : Infinity;
  const isLeftOut = (place: number): boolean => /to fit/.test(JSON.stringify(now.toolCalls[place]?.input));
  if (
    inputs.some((chars, place) =>
      isLeftOut(place) ? chars * (inputs.length + 1) <= room - UNUSED_CHARS : chars > keptChars + 1,
    )
  )
    return 'gave the words of a reply and its arguments unequal room';
  return undefined;
}

/** `most` is the bound on one result. */
function falseResults(was: Messages, now: Messages, room: number, most: number): string | undefined {
  const hasGrown = (result: Message, place: number): boolean =>
    !isFramed(result) &&
    !isCut(result) &&
    result.text.length <= most &&
    (now[place]?.text.length ?? 0) > result.text.length;
  if (was.some(hasGrown)) return 'made a short result longer';
  const isTerse = now.some(hasTerseMark);
  if (!isTerse && was.length > CROWD && now.some(isCut) && !was.some(isFramed))
    return 'gave each result of a crowd a full mark';
  if (isTerse && was.length <= CROWD && room >= 2 * needOf(was, MARKED_CHARS) + LEAST_CHARS)
    return 'cut the marks of its results, although they had room';
  if (was.some(isFramed) || now.every((result, place) => isSame(result, was[place]))) return undefined;
  if (!isTerse && now.filter(isCut).length > 1 && room < 2 * BARE_CHARS.plain * now.filter(isCut).length)
    return 'had more marks than text';
  return charsOf(now) < room - UNUSED_CHARS * was.length - LEAST_CHARS / 2 ? 'left room unused' : undefined;
}

/** `was` is the oldest turn or prompt that did not fit whole, and `now` what is left of it. */
function falseRest(was: Messages, now: Messages, room: number, most: number): string | undefined {
  const [[first, ...results], [kept, ...keptResults]] = [was, now];
  if (!first) return undefined;
  if (!kept) {
    const needed = Math.max(LEAST_CHARS, 2 * needOf(results, BARE_CHARS));
    return room >= needed + (isFramed(first) ? LEAST_CHARS : 0)
      ? 'left out a turn of which a part would have fitted'
      : undefined;
  }
  if (room < LEAST_CHARS) return 'kept a part of a turn that was not worth sending';
  if (results.length === 0 && hasTerseMark(kept)) return 'cut an outcome, and did not say where to read on';
  if (results.length === 0 && !isFramed(first) && charsOf(now) > room)
    return 'kept more of a message than fitted';
  if (
    results.length === 0 &&
    isCut(kept) &&
    // Findings get a quarter of the room at most, however little text there is beside them.
    !first.text.includes('<sub_thread_findings>') &&
    charsOf(now) < room - (isFramed(first) ? LEAST_CHARS : UNUSED_CHARS)
  )
    return 'kept less of a message than fitted';
  if (first.role !== 'assistant') return undefined;
  return (
    falseReply(first, kept as Reply, results.length > 0 ? room / 2 : room) ??
    falseResults(results, keptResults, room - charsOf([kept]), most)
  );
}

function falseFit(was: Parts, now: Parts, room: number, most: number): string | undefined {
  let [from, to, left] = [was.past.length, was.past.length, room];
  for (; from > 0; to = from) {
    from = was.past.findLastIndex(({ role }, place) => place < to && role !== 'tool');
    const chars = charsOf(was.past.slice(from, to));
    if (chars > left) break;
    left -= chars;
  }
  const whole = was.past.slice(to);
  const cut = now.past.length - whole.length;
  if (!whole.every((message, place) => isSame(message, now.past[cut + place])))
    return 'did not keep whole the newest turns that fitted';
  if (now.note && !was.note && now.past.length === was.past.length)
    return 'told of messages left out, and had all';
  return falseRest(was.past.slice(from, to), now.past.slice(0, cut), left, most);
}

/** `read_result` is offered just while a request has something to read on in. */
function falseReader({ history }: Facts, { id, wrapUp }: ModelCall): string | undefined {
  const { messages = [], tools = [] } = history.verbatim?.exchanges[id] ?? {};
  const results = messages.filter((message) => message.role === 'tool').filter((result) => !isFramed(result));
  if (!offersReader(tools))
    return results.some((result) => isCut(result) && result.name !== 'read_result') && !wrapUp
      ? 'had a cut result, and no tool to read on with'
      : undefined;
  const hasGround = results.some(
    (result) => isCut(result) || result.name === 'read_result' || result.text.includes('\ufffd'),
  );
  return hasGround ? undefined : 'offered read_result for nothing';
}

/** The try after a first refusal fills its room: with the newest turns whole, and what fits of the one before. */
export function badSqueeze(facts: Facts): Verdict | undefined {
  const { contextWindow, verbatim, modelCalls, limits } = facts.history;
  if (!contextWindow || !verbatim || modelCalls[0]?.viaClient) return undefined;
  // A later try cuts anew from the whole transcript, which no request then shows.
  const firstRefusals = new Map(
    modelCalls
      .filter(({ outcome }) => outcome === 'too-long')
      .toReversed()
      .map((turn) => [facts.actorOf(turn).thread, turn]),
  );
  for (const turns of groupBy(modelCalls, ({ leg, round }) => `${leg} ${round}`).values()) {
    for (const [index, turn] of turns.entries()) {
      const refused = turns[index - 1];
      let problem = falseReader(facts, turn);
      if (
        refused &&
        refused === firstRefusals.get(facts.actorOf(turn).thread) &&
        facts.isSteady(refused.began, turn.began)
      ) {
        const [was, now] = [partsOf(facts, refused), partsOf(facts, turn)];
        const [sent, unread] = [charsOf(was.past), charsOf(was.unread)];
        const half = sent < LEAST_CHARS ? 0 : Math.floor(sent / 2);
        // The core can only guess at the size of a file.
        const isPlain = was.noticeChars + now.noticeChars === 0 && !verbatim.files;
        if (isPlain)
          problem ??= falseFit(
            was,
            now,
            half < unread && unread < sent ? unread : half,
            limits.maxResultChars ?? Infinity,
          );
      }
      const { ms } = turn.began;
      if (problem) return fail(ms, undefined, `At ${formatTime(ms)} a request of ${turn.agent} ${problem}.`);
    }
  }
  return undefined;
}
