import { formatTime } from '../../../history/clock.ts';
import type { Call, ModelCall } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

export const RESULTS_PER_TURN = 5;
/** In a turn with more results, their framing is cut too. */
export const CROWD = 100;
/** An error this short says whether its tool ran. */
export const SHORT_ERROR_CHARS = 300;

export function fenced(text: string, kind: 'text' | 'findings'): string {
  const opening = `<sub_thread_${kind}>\n`;
  const from = text.indexOf(opening);
  return from < 0 ? '' : text.slice(from + opening.length, text.lastIndexOf(`\n</sub_thread_${kind}>`));
}

export const wordsIn = (text: string): number =>
  fenced(text, 'text').length + fenced(text, 'findings').length;

function falseList(shown: string, whole: string): string | undefined {
  const rows = shown.split('\n').slice(1, -1);
  const all = whole.split('\n').slice(1);
  if (rows.some((row, index) => row !== all[index])) return 'was cut inside a row';
  return shown.endsWith('fewer calls in one turn.]') ? undefined : 'did not say how to get the rest';
}

function falseOutcome(shown: string, whole: string): string | undefined {
  const [part, findings] = [fenced(shown, 'text'), fenced(shown, 'findings')];
  if (fenced(whole, 'text') && !/wait_for_sub_thread|truncated to characters/.test(shown))
    return 'did not say how to read on';
  if (part && !shown.includes('not from the user')) return 'did not say whose words it quoted';
  if (!fenced(whole, 'findings').endsWith(findings)) return 'did not keep the tail of its findings';
  const isCrowdedOut =
    findings.length > part.length && part.length < fenced(whole, 'text').length - 1 && findings.length > 2;
  return isCrowdedOut ? 'kept more of its findings than of its text' : undefined;
}

/** What is wrong with a result that was cut to fit its turn. `share` is what each may keep, where that is known. */
function falseShare(
  { kind, shown, results }: Call,
  share: number | undefined,
  isCrowded: boolean,
): string | undefined {
  const whole = results[0]?.text;
  if (!shown || whole === undefined || shown.text === whole) return undefined;
  const { text, isError } = shown;
  if (kind === 'list') return text.includes('"truncated":true') ? falseList(text, whole) : undefined;
  if (kind === 'tool') {
    const isShort = isError && whole.length <= SHORT_ERROR_CHARS && share !== undefined && !isCrowded;
    return isShort && text.includes('[Cut') ? 'was a short error, and was cut' : undefined;
  }
  if (share !== undefined && !isCrowded && wordsIn(text) < Math.min(share, fenced(whole, 'text').length) - 2)
    return 'was cut to less than its share';
  return text.includes('"truncated":true') ? falseOutcome(text, whole) : undefined;
}

/** In a crowd, the first result that is cut says how to read on in all of them. */
function unexplained(calls: readonly Call[]): Call | undefined {
  const cut = calls.filter(({ kind, shown }) => kind === 'tool' && shown?.text.includes('[Cut'));
  return cut.find(({ shown }, index) => shown?.text.includes('each result below') !== (index === 0));
}

function oversizedNotices({ notices }: ModelCall, room: number): boolean {
  let chars = 0;
  for (const { text } of notices) chars += wordsIn(text);
  return chars > RESULTS_PER_TURN * room + notices.length;
}

/** Results that share a turn each keep their share, in whole rows, and say how to get the rest. */
export function unfairShare(facts: Facts): Verdict | undefined {
  const { modelCalls, calls, limits, contextWindow, crashes, drains } = facts.history;
  const room = limits.maxResultChars ?? Infinity;
  for (const turn of crashes.length + drains.length > 0 ? [] : modelCalls) {
    const { ms } = turn.began;
    if (turn.viaClient) break;
    if (turn.notices.length > RESULTS_PER_TURN && oversizedNotices(turn, room))
      return fail(
        ms,
        undefined,
        `At ${formatTime(ms)} the late outcomes in one request were past their bound.`,
      );
    if (turn.notices.some(({ text }) => text.includes('[Cut: read it')))
      return fail(
        ms,
        undefined,
        `At ${formatTime(ms)} a late outcome was cut, and did not say where to read on.`,
      );
    if (!contextWindow && turn.calls.length <= RESULTS_PER_TURN) continue;
    const own = turn.calls.map((id) => calls[id] as Call);
    const isCrowded = own.length > CROWD;
    const share = contextWindow ? undefined : Math.floor((RESULTS_PER_TURN * room) / own.length);
    const bare = isCrowded && !contextWindow ? unexplained(own) : undefined;
    for (const call of own) {
      const problem =
        call === bare ? 'was wrong on how to read on in a crowd' : falseShare(call, share, isCrowded);
      if (problem) return fail(ms, call, `The result of "${call.name}" ${problem}.`);
    }
  }
  return undefined;
}
