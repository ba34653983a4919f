import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Exchange } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';

type Message = NonNullable<Exchange['messages']>[number];
type Reply = Message & { role: 'assistant' };

const NOTE = '[Not from the user';
const ABRIDGED = '\n[The rest is left out, to fit the context.]';
const HALF_A_CHARACTER = /\p{Cs}/u;
const IDS = /[\da-f]{8}-[\da-f-]{27}/g;

/** One request under a context window, beside the turns that its agent had taken. */
interface Request {
  turn: ModelCall;
  work: Work;
  messages: readonly Message[];
  replies: Reply[];
  taken: ModelCall[];
  note: string | undefined;
}

const mended = (text: string): string => text.replace(/\p{Cs}/gu, '\ufffd');

/** A text that is not whole is its own start, with a mark. */
const isWholeOrMarked = (shown: string, whole: string): boolean =>
  shown === whole ||
  (shown.endsWith(ABRIDGED) &&
    shown.length - ABRIDGED.length < whole.length &&
    whole.startsWith(shown.slice(0, -ABRIDGED.length)));

/** The newest turns stay, each with all its calls, and only the oldest of those may be made smaller. */
function falseTurns({ history }: Facts, { replies, taken, note }: Request): string | undefined {
  if (replies.length > taken.length) return 'held a turn that was never taken';
  if (replies.length < taken.length && note === undefined) return 'left out turns, and did not say so';
  for (const [index, { text, toolCalls }] of replies.entries()) {
    const turn = taken[taken.length - replies.length + index] as ModelCall;
    const made = history.verbatim?.exchanges[turn.id]?.calls ?? [];
    if (toolCalls.map(({ id }) => id).join() !== made.map(({ id }) => id).join())
      return 'did not hold the newest turns';
    if (index === 0 ? !isWholeOrMarked(text, mended(turn.text)) : text !== mended(turn.text))
      return 'changed the words of a turn';
    const isKept = ({ input }: Reply['toolCalls'][number], place: number): boolean =>
      made[place]?.arguments !== undefined ||
      JSON.stringify(input) === JSON.stringify(made[place]?.input) ||
      (index === 0 && /to fit/.test(JSON.stringify(input)));
    if (!toolCalls.every(isKept)) return 'changed the arguments of a call';
  }
  return undefined;
}

/** A result is as it was given, or says that it is cut. */
function falseResults({ history }: Facts, { messages, replies, taken }: Request): string | undefined {
  const calls = taken.slice(taken.length - replies.length).flatMap((turn) => turn.calls);
  for (const [index, { text }] of messages.filter(({ role }) => role === 'tool').entries()) {
    const call = history.calls[calls[index] ?? -1];
    if (!call) return 'held a result of no call';
    const { results, kind } = call;
    const whole = results[0] && mended(results[0].text);
    if (whole === undefined || text === whole) continue;
    if (!/\[Cut|"truncated":true/.test(text)) return 'changed a result, and did not say so';
    if (kind === 'tool' && !whole.startsWith(text.slice(0, Math.max(0, text.lastIndexOf('[Cut') - 1))))
      return 'did not keep the start of a result';
  }
  return undefined;
}

function falseChildren(facts: Facts, { work, turn, note = '' }: Request): string | undefined {
  const [running = '', unread = ''] = (note.split('\nThese sub-threads')[1] ?? note).split('Left out unread');
  const own = facts.legs.filter(({ parent, accepted }) => accepted && parent?.thread === work.thread);
  const isOpen = ({ call }: Work): boolean =>
    call !== undefined &&
    call.issued.step < turn.began.step &&
    (call.closings[0]?.at.step ?? Infinity) > turn.began.step;
  const rows = own
    .filter(isOpen)
    .map(
      ({ call, thread }) =>
        `\n- childId ${call?.ids.childId}, agent ${facts.history.calls[thread ?? -1]?.subject}`,
    );
  const listed = running.match(/\n- childId .*/g) ?? [];
  const more = Number(/\nand (\d+) more/.exec(running)?.[1] ?? 0);
  if (
    listed.length + more !== rows.length ||
    !listed.every((row) => rows.includes(row)) ||
    note.includes('still running') !== rows.length > 0
  )
    return 'was wrong about the children that were running';
  if (!note.includes('Left out unread')) return undefined;
  const ids = unread.match(IDS) ?? [];
  if (ids.length === 0 || !ids.every((id) => own.some(({ call }) => call?.ids.childId === id)))
    return 'named no child of its own as unread';
  if (!unread.includes(ids.join(', '))) return 'ran the ids of its children together';
  return !(turn.wrapUp ? /(-[\da-f]{12}|has)\.$/ : /wait_for_sub_thread\.$/).test(unread)
    ? 'gave the wrong advice on an unread result'
    : undefined;
}

function falseNote(facts: Facts, request: Request): string | undefined {
  const { note, work, replies, taken, messages } = request;
  if (note === undefined) return undefined;
  const lostCalls = /Its tool calls \((\d+)\)/.exec(note)?.[1];
  if (
    lostCalls !== undefined &&
    (replies.length > 0 || Number(lostCalls) !== taken.at(-1)?.calls.length || lostCalls === '0')
  )
    return 'was wrong about the last turn';
  const isResumed = work.call?.kind === 'resume';
  const hasFirstTask = note.includes(`first task was:\n[hb:t${work.thread}]`);
  if (note.includes('first task') && !isResumed) return 'was wrong about the first task';
  // A shortening that left room for no turn leaves none for the note either.
  const wasEmptied = ({ id, shortened }: ModelCall): boolean =>
    shortened !== undefined &&
    !facts.history.verbatim?.exchanges[id]?.messages?.some(({ role }) => role === 'assistant');
  if (isResumed && replies.length > 0 && !hasFirstTask && !taken.some(wasEmptied))
    return 'did not recall the first task';
  const hasFalseSummary = note.includes('A summary') && !facts.history.verbatim?.summaries;
  if (hasFalseSummary || messages.slice(1).some(({ text }) => text.startsWith(NOTE)))
    return 'had a note too many';
  return falseChildren(facts, request);
}

/** Once a request is accepted, the next holds as much of the past, and no more. */
function falseStep({ replies, taken, turn }: Request, before: Request | undefined): string | undefined {
  if (!before || !isCommitted(before.turn)) return undefined;
  const isSameWork = before.turn.leg === turn.leg && before.turn.round === turn.round;
  const change = taken.length - replies.length - (before.taken.length - before.replies.length);
  if (change > 0 && isSameWork) return 'left out more, although the last was not too long';
  return change < 0 && isSameWork ? 'held turns that had been left out' : undefined;
}

/** A shortened request keeps the newest turns, marks each cut, and has a true note of what it leaves out. */
export function falseLeftOut(facts: Facts): Verdict | undefined {
  const { contextWindow, verbatim, modelCalls, crashes, drains } = facts.history;
  if (!contextWindow || !verbatim) return undefined;
  const restartStep = Math.min(crashes[0]?.step ?? Infinity, drains[0]?.began.step ?? Infinity);
  const latest = new Map<number | null, Request>();
  for (const turn of modelCalls) {
    // A framework has its own copy of the transcript, and a restart may lose turns and results.
    if (turn.viaClient || turn.began.step > restartStep) break;
    const work = facts.actorOf(turn);
    const before = latest.get(work.thread);
    const taken = before ? before.taken.concat(isCommitted(before.turn) ? before.turn : []) : [];
    const messages = verbatim.exchanges[turn.id]?.messages ?? [];
    const replies = messages.filter((message) => message.role === 'assistant');
    const note = messages[0]?.text.startsWith(NOTE) ? messages[0].text : undefined;
    const request = { turn, work, messages, replies, taken, note };
    latest.set(work.thread, request);
    const problem =
      (messages.some(({ text }) => HALF_A_CHARACTER.test(text)) ? 'held half a character' : undefined) ??
      falseTurns(facts, request) ??
      falseResults(facts, request) ??
      falseNote(facts, request) ??
      falseStep(request, before);
    const { ms } = turn.began;
    if (problem) return fail(ms, undefined, `At ${formatTime(ms)} a request of ${turn.agent} ${problem}.`);
  }
  return undefined;
}
