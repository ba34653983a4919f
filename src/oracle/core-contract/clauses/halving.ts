import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { charsOf, LEAST_CHARS, type Messages, type Parts, partsOf } from './parts.ts';

/** A cut may miss its aim by this much. */
const SLACK_CHARS = LEAST_CHARS;
/** A notice is shown only if it can have about this much. */
const NOTICE_CHARS = 800;
/** A notice keeps the core's own lines, however far its child's text is cut. */
const NOTICE_FRAMING_CHARS = 1_000;
const WIDE_TURN = 20;
const SHORTENED = /\[Not from the user|\[Cut|left out|"truncated":true|to fit the context/;

/** A turn's own words, and the result of a delegation tool, may be given less room than there is. */
const isCutCoarsely = ({ role, text }: Messages[number]): boolean =>
  role === 'assistant' ? text.endsWith('context.]') : text.includes('"truncated":true');

/** With no notices, the next try has about half. It has less only where a turn cannot be cut that small. */
function falseHalf(was: Parts, now: Parts): string | undefined {
  const before = charsOf(was.read) + charsOf(was.unread);
  const after = charsOf(now.read) + charsOf(now.unread);
  const aim = Math.max(before / 2, was.read.length > 0 ? charsOf(was.unread) : 0);
  if (after > aim + SLACK_CHARS) return 'much more than half';
  const widest = Math.max(
    0,
    ...[...was.read, ...was.unread].map((each) => (each.role === 'assistant' ? each.toolCalls.length : 0)),
  );
  const isCoarse = [...now.read, ...now.unread].some(isCutCoarsely);
  // A turn with many results, or with those of delegation tools, goes whole if its cut misses the aim.
  const mayGoWhole =
    widest > WIDE_TURN || [...was.read, ...was.unread].some(({ text }) => text.startsWith('{"status"'));
  const least = isCoarse ? before / 4 : mayGoWhole ? 0 : before / 2;
  // Reasoning is never cut, only dropped.
  const hasReasoning = [...was.read, ...was.unread].some(
    (each) => each.role === 'assistant' && each.reasoning,
  );
  if (!hasReasoning && after < least - SLACK_CHARS * (2 + widest)) return 'much less than half';
  const isLost = was.unread.length > 0 && now.unread.length === 0 && before > 2 * SLACK_CHARS;
  return isLost && !now.note.includes('do not repeat') ? 'no word of the last turn' : undefined;
}

/** Notices are halved with the rest, once all that was read has gone. */
function falseHalfWithNotices(was: Parts, now: Parts): string | undefined {
  const unread = charsOf(was.unread) + was.noticeChars;
  const aim = Math.max((charsOf(was.read) + unread) / 2, was.read.length > 0 ? unread : 0);
  const after = charsOf(now.past) + now.noticeChars;
  const slack = 2 * SLACK_CHARS + now.notices * NOTICE_FRAMING_CHARS;
  return after > aim + slack ? 'much more than half, with its notices' : undefined;
}

function falseStep(was: Parts, now: Parts): string | undefined {
  const hasLessUnread = charsOf(now.unread) < charsOf(was.unread) || now.notices < was.notices;
  if (hasLessUnread && !was.endsWithPrompt && was.read.some(({ role }) => role !== 'user'))
    return 'less that was unread, before all that was read had gone';
  if (now.notices + now.waiting < was.notices + was.waiting)
    return 'no word of the notices that were waiting';
  const mostNotices = Math.ceil((charsOf(was.past) + was.noticeChars) / NOTICE_CHARS);
  if (now.noticeChars < was.noticeChars - SLACK_CHARS && now.notices > mostNotices)
    return 'more notices than it had room to say something of';
  return was.noticeChars + now.noticeChars === 0 ? falseHalf(was, now) : falseHalfWithNotices(was, now);
}

const isShortened = ({ history }: Facts, { id }: ModelCall): boolean =>
  SHORTENED.test(JSON.stringify(history.verbatim?.exchanges[id]?.messages));

/** Each try has about half of the last, what is unread goes last, and a shortening holds in later turns. */
export function badHalving(facts: Facts): Verdict | undefined {
  const { contextWindow, verbatim, modelCalls } = facts.history;
  if (!contextWindow || !verbatim || modelCalls[0]?.viaClient) return undefined;
  const latest = new Map<number | null, ModelCall>();
  /** The tries that came after a notice had arrived, or the host had changed, in the middle of their turn. */
  const disturbed = new Set<ModelCall>();
  for (const turn of modelCalls) {
    const { thread } = facts.actorOf(turn);
    const before = latest.get(thread);
    latest.set(thread, turn);
    if (!before) continue;
    const [was, now] = [partsOf(facts, before), partsOf(facts, turn)];
    let problem: string | undefined;
    if (before.outcome === 'too-long' && before.leg === turn.leg && before.round === turn.round) {
      const hasNews = now.notices + now.waiting > was.notices + was.waiting;
      if (hasNews || disturbed.has(before) || !facts.isSteady(before.began, turn.began)) disturbed.add(turn);
      else problem = falseStep(was, now);
    } else if (isCommitted(before) && was.note && !facts.storage.lostWrites(thread, turn.began))
      problem = isShortened(facts, turn) ? undefined : 'all that had been left out';
    const { ms } = turn.began;
    if (problem)
      return fail(ms, undefined, `At ${formatTime(ms)} the next request of ${turn.agent} had ${problem}.`);
  }
  return undefined;
}
