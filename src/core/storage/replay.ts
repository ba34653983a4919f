import type { Message, ToolCall, Usage } from '../ports/model.ts';
import type { Entry, Pause, StoredRecord } from '../ports/store.ts';
import type { Ending, Outcome } from '../results.ts';
import { countFutile } from '../threads/futility.ts';
import { findingsIn, readPartial, workSoFar } from '../threads/partial.ts';
import { isDelegationTool } from '../tools/specs.ts';
import { addUsage } from '../usage.ts';
import { INTERRUPTED, isEmptyTurn, isUndone, type Loaded, toolMessage, UNAPPROVED } from './transcript.ts';

const RESTARTED = 'The host restarted during this call. If it had a sub-thread, its outcome follows.';

/** One thread, as its records tell it. */
export interface Replayed extends Loaded {
  /** Its legs that may have started, in order. */
  legs: Ending[];
  /** What its parent sent it. */
  sent: { callId: string; text: string }[];
  /** The outcomes and messages that its transcript holds, by call id. */
  shown: Set<string>;
  /** The legs whose outcomes it was shown as stored. */
  storedLegs: Set<string>;
  /** The outcomes that were unread when the user stopped the work. */
  stopped: Set<string>;
  modelCalls: number;
  usage?: Usage;
  futileLegs: number;
  values: Map<string, string>;
  /** Its last leg, if a drain left that for the next owner. It is not among `legs`. */
  paused?: Pause & { task: string; firstMessage: number };
  /** Its last leg has no outcome, and was not paused. */
  interrupted: boolean;
}

type ResultEntry = Extract<Entry, { type: 'result' }>;

/** The outcomes in an unfinished batch go to the inbox, like those of the calls that were still waiting. */
function replayBatch(
  replayed: Replayed,
  turn: number,
  calls: readonly ToolCall[],
  results: Map<number, ResultEntry>,
  isWaiting: (index: number) => boolean,
): void {
  const finished = results.size === calls.length;
  const at = replayed.messages.length;
  const waiting: number[] = [];
  const unrecorded: number[] = [];
  calls.forEach((call, index) => {
    const result = results.get(index);
    if ((!result || result.again) && isWaiting(index)) waiting.push(index);
    if (result && (finished || result.shown === undefined)) {
      replayed.messages.push(result.message);
      if (result.shown !== undefined) replayed.shown.add(result.shown);
    } else {
      const cutOff = isDelegationTool(call.name) ? RESTARTED : INTERRUPTED;
      replayed.messages.push(toolMessage(call, isWaiting(index) ? UNAPPROVED : cutOff, true));
      unrecorded.push(index);
    }
  });
  replayed.waitingTurn = waiting.length > 0 ? { turn, calls, at, waiting, unrecorded } : undefined;
}

/**
 * Where a revision begins, and what it puts there. `gapAt` is where a lost record would have put its messages. They
 * shift the revision only if they came before it, and then no turn may be parted from its results or given another's.
 */
function placeRevision(
  messages: readonly Message[],
  { from, drop, messages: revised }: Extract<Entry, { type: 'revision' }>,
  gapAt: number | undefined,
): [from: number, revised: readonly Message[]] {
  let place = Math.max(0, messages.length - drop);
  if (gapAt === undefined) return [place, revised];
  place = Math.max(place, Math.min(gapAt, from));
  const [first, there] = [revised[0], messages[place]];
  if (first?.role === 'tool' && there?.role === 'tool' && first.toolCallId === there.toolCallId)
    return [place, revised];
  while (messages[place]?.role === 'tool') place += 1;
  const rest = revised.findIndex(({ role }) => role !== 'tool');
  return [place, rest < 0 ? [] : revised.slice(rest)];
}

/** A child is called resumable only once its outcome is stored, unless that is the one which a crash leaves. */
function saysStored(message: Message | undefined): boolean {
  const [header = ''] = message?.text.split('\n', 1) ?? [];
  return header.includes('"resumable":true') && !header.includes('"reason":"interrupted"');
}

function interrupted(messages: readonly Message[], usage: Usage | undefined): Outcome {
  const partial = readPartial(() => workSoFar(messages, { text: '', reasoning: '' }));
  const findings = findingsIn(messages, null);
  const remains = { ...(findings && { findings }), ...(usage && { usage }) };
  return { status: 'failed', reason: 'interrupted', message: 'Its process died.', partial, ...remains };
}

/** `records` are one thread's, in order. `written` counts those that cannot be read too. */
export function replay(records: readonly StoredRecord[], written = 0): Replayed {
  const replayed: Replayed = {
    messages: [],
    legs: [],
    sent: [],
    shown: new Set(),
    storedLegs: new Set(),
    stopped: new Set(),
    modelCalls: 0,
    futileLegs: 0,
    values: new Map(),
    interrupted: false,
  };
  const { messages } = replayed;
  const results = new Map<number, Map<number, ResultEntry>>();
  const outcomes = new Map<string, Extract<Entry, { type: 'outcome' }>>();
  const recordedLegs = new Set<string>();
  /** By turn and index: the record that says that the call waits for a person. */
  const waiting = new Map<string, number>();
  /** The last place that follows a missing record. */
  let lastGap = -1;
  let expected = 0;
  for (const { entry, sequence } of records) {
    if (sequence > expected) lastGap = sequence;
    expected = sequence + 1;
    if (entry.type === 'approval') {
      waiting.set(`${entry.turn} ${entry.index}`, entry.waiting ? sequence : -Infinity);
      // A later host has let the call through, so it is no longer known not to have run.
      const old = entry.waiting ? undefined : results.get(entry.turn)?.get(entry.index);
      if (old?.again)
        results.get(entry.turn)?.set(entry.index, { ...old, message: { ...old.message, text: INTERRUPTED } });
    }
    if (entry.type === 'shortened') replayed.shortening = entry;
    if (entry.type === 'stopped') for (const callId of entry.callIds) replayed.stopped.add(callId);
    if (entry.type === 'undelivered') for (const callId of entry.callIds) replayed.shown.add(callId);
    if (entry.type === 'value') replayed.values.set(entry.name, entry.value);
    if (entry.type === 'leg') recordedLegs.add(entry.callId);
    if (entry.type === 'result' && entry.shown !== undefined && saysStored(entry.message))
      replayed.storedLegs.add(entry.shown);
    if (entry.type === 'turn')
      for (const [index, callId] of entry.shown.entries())
        if (saysStored(entry.notes[index])) replayed.storedLegs.add(callId);
    if (entry.type === 'outcome') outcomes.set(entry.callId, entry);
    if (entry.type === 'result')
      results.set(entry.turn, (results.get(entry.turn) ?? new Map()).set(entry.index, entry));
  }
  if (written > expected) lastGap = written;

  let open: { callId: string; firstMessage: number; task?: string; pause?: Pause } | undefined;
  /** The open leg's model calls: those that its last pause counts, and its turns since. */
  let made = 0;
  let used: Usage | undefined;
  const closeLeg = (): void => {
    if (!open) return;
    const stored = outcomes.get(open.callId);
    const own = messages.slice(open.firstMessage);
    const outcome = stored?.outcome ?? interrupted(own, used);
    replayed.futileLegs = countFutile(replayed.futileLegs, outcome, own);
    if (stored?.started === false) {
      messages.length = open.firstMessage;
      return;
    }
    replayed.legs.push({ callId: open.callId, outcome });
    // An interrupted leg may have had one more model call in flight.
    replayed.modelCalls += stored?.modelCalls ?? made + 1;
    replayed.usage = addUsage(replayed.usage, outcome.usage);
    made = 0;
    used = undefined;
    replayed.interrupted = !stored;
  };

  /** The open leg is past its start, so another start is that of a leg whose own record is damaged. */
  let isPastStart = false;
  let gapAt: number | undefined;
  for (const [index, { entry, sequence, thread }] of records.entries()) {
    if (sequence > (records[index - 1]?.sequence ?? -1) + 1) gapAt = messages.length;
    if (entry.type === 'started' && isPastStart) {
      closeLeg();
      open = { callId: thread, firstMessage: messages.length };
    }
    if (entry.type === 'leg' || entry.type === 'started' || entry.type === 'outcome')
      isPastStart = entry.type !== 'leg';
    if (entry.type === 'prompt')
      messages.push({ role: 'user', text: entry.text, ...(entry.files && { files: entry.files }) });
    else if (entry.type === 'revision') {
      const [from, revised] = placeRevision(messages, entry, gapAt);
      messages.length = from;
      if (gapAt !== undefined) gapAt = Math.min(gapAt, from);
      if (isUndone(replayed.waitingTurn, messages.length)) replayed.waitingTurn = undefined;
      if (open) open.firstMessage = Math.min(open.firstMessage, messages.length);
      for (const message of revised) messages.push(message);
    } else if (entry.type === 'shown') replayed.shown.add(entry.callId);
    else if (entry.type === 'message') replayed.sent.push({ callId: entry.callId, text: entry.text });
    else if (entry.type === 'outcome' && !recordedLegs.has(entry.callId)) {
      // The record of its leg is damaged, but the outcome is still good.
      if (open?.callId !== thread) closeLeg();
      open = { callId: entry.callId, firstMessage: messages.length };
    } else if (entry.type === 'leg') {
      closeLeg();
      open = { callId: entry.callId, firstMessage: messages.length, task: entry.task };
      messages.push({ role: 'user', text: entry.task });
    } else if (entry.type === 'paused' || entry.type === 'continued') {
      if (open?.callId === entry.callId) open.pause = entry.type === 'paused' ? entry : undefined;
      if (entry.type === 'paused') [made, used] = [entry.modelCalls, entry.usage];
    } else if (entry.type === 'turn') {
      for (const note of entry.notes) messages.push(note);
      for (const callId of entry.shown) replayed.shown.add(callId);
      if (!isEmptyTurn(entry.reply)) messages.push(entry.reply);
      made += 1;
      used = addUsage(used, entry.usage);
      // A missing record may be the one that let the call through.
      const isWaiting = (index: number): boolean =>
        (waiting.get(`${sequence} ${index}`) ?? -Infinity) >= lastGap;
      replayBatch(replayed, sequence, entry.reply.toolCalls, results.get(sequence) ?? new Map(), isWaiting);
    }
  }
  // With its only leg's record damaged and no outcome, a child's own id has to stand for the call's.
  const [first] = records;
  if (!open && first?.parent && messages.length > 0) open = { callId: first.thread, firstMessage: 0 };
  if (open?.pause && !outcomes.has(open.callId)) {
    replayed.paused = { ...open.pause, task: open.task ?? '', firstMessage: open.firstMessage };
    replayed.modelCalls += open.pause.modelCalls;
    replayed.usage = addUsage(replayed.usage, open.pause.usage);
    replayed.interrupted = false;
  } else closeLeg();
  return replayed;
}
