import { childOf } from '../context/recut.ts';
import { abridge, LEAST_CHARS } from '../context/shorten.ts';
import { sizeOf } from '../context/size.ts';
import { outlineOf, View } from '../context/view.ts';
import type { Message, UserMessage } from '../ports/model.ts';
import type { Shortening } from '../ports/store.ts';
import type { Thread } from '../threads/thread.ts';
import { nowMs, within } from '../time.ts';
import { revoked } from './revoked.ts';
import type { Work } from './work.ts';

/** What stays of a task that is too long to be sent. */
const TASK_CHARS = 1_000;

/** The host's summary, or undefined if it fails or is late. A round keeps half of its time for the answer. */
async function summarise(work: Work, messages: Message[], maxChars: number): Promise<string | undefined> {
  const { shorten, limits } = work.thread.scope.runtime;
  const halfLeftMs = ((work.round?.deadlineMs ?? Infinity) - nowMs()) / 2;
  const allowedMs = Math.max(1, Math.min(limits.requestTimeout ?? Infinity, halfLeftMs));
  const controller = new AbortController();
  // Like a model call, it has no effects, so a drain need not wait for it.
  work.countModelCall(1);
  try {
    const asked = shorten?.({ ...work.whereabouts, messages, maxChars, signal: controller.signal });
    const summary = await within(allowedMs, work.whileLive(Promise.resolve(asked)));
    return typeof summary === 'string' ? abridge(summary, maxChars) : undefined;
  } catch {
    return undefined;
  } finally {
    work.countModelCall(-1);
    controller.abort(revoked);
  }
}

/** It is looked for before the first turn, since the core's own notes follow it from then on. */
export function heldTask(work: Work): string {
  const { thread, task } = work;
  work.heldTask ??= thread.transcript.messages[outlineOf(thread).findTask(task)]?.text ?? task;
  return work.heldTask;
}

/** Replaces a task that the provider has refused, if its model has had no turn on it. */
function replaceTask({ thread, task }: Work, change: (refused: UserMessage) => string | undefined): void {
  const { transcript } = thread;
  const place = outlineOf(thread).findTask(task);
  const message = transcript.messages[place];
  const text = message?.role === 'user' && place === transcript.messages.length - 1 && change(message);
  if (text) transcript.revise(place, () => [{ role: 'user', text }]);
}

/** Left whole, it would push all that came before it out of every later request. A file's size may be unknown. */
const abridgeTask = (work: Work): void =>
  replaceTask(work, (message) =>
    message.files || sizeOf([message]) >= 2 * TASK_CHARS
      ? `${abridge(message.text, TASK_CHARS)}\n[This message was too long for the model, which never saw it.]`
      : undefined,
  );

const withoutFiles = (message: Message): Message =>
  message.role === 'user' && message.files
    ? {
        role: 'user',
        text: `${message.text}\n[The provider refused this message's files, which are left out.]`,
      }
    : message;

/**
 * Drops the files that the model has had no turn on. Left in, they would have every later request refused too.
 * They may be those of an earlier round, which ended before the provider had answered.
 */
export function dropRefusedFiles({ thread: { transcript } }: Work): void {
  const from = transcript.messages.findLastIndex(({ role }) => role === 'assistant') + 1;
  transcript.revise(from, (unanswered) => unanswered.map(withoutFiles));
}

/** The last turn, if it has results. No reply has shown that the model has read those. */
function unreadTurn(messages: readonly Message[]): readonly Message[] {
  const from = messages.findLastIndex(({ role }) => role === 'assistant');
  return from >= 0 && messages[from + 1]?.role === 'tool'
    ? messages.slice(from).filter(({ role }) => role !== 'user')
    : [];
}

/** The children that have ended, and that these results or notices are about. */
function childrenIn(messages: readonly Message[], { children }: Thread): Set<string> {
  const named = messages.flatMap(({ text }) => children.get(childOf(text) ?? '') ?? []);
  return new Set(named.filter(({ leg }) => !leg || leg.outcome).map(({ id }) => id));
}

/** The children whose results `view` leaves out unread. Those of an earlier turn stay named until they are read. */
function leftUnread(view: View, refused: View): string[] {
  const { thread, shortening } = view.occasion;
  const readSince = childrenIn(refused.history.kept, thread);
  const earlier = shortening?.room ? (refused.occasion.shortening?.unread ?? []) : [];
  const isKept = view.history.kept.some(({ role }) => role === 'assistant');
  const lost = isKept ? [] : childrenIn(unreadTurn(thread.transcript.messages), thread);
  return [...new Set([...lost, ...earlier.filter((id) => !readSince.has(id))])];
}

/** Gives ever smaller requests for one turn that the provider refuses as too long. */
export class RoomMaker {
  private readonly work: Work;
  /** What the last try allowed, beside the task. */
  private room = Infinity;
  /** A try has held all that the model has not read, and nothing else. */
  private triedUnread = false;
  private asksHost: boolean;

  constructor(work: Work) {
    this.work = work;
    this.asksHost = work.thread.scope.runtime.shorten !== undefined;
  }

  /** A request with half as much beside its task, or undefined if there is nothing left to take away. */
  async after(refused: View): Promise<View | undefined> {
    const { work } = this;
    const { occasion, history } = refused;
    const outline = outlineOf(work.thread);
    const task = outline.findTask(occasion.task);
    const unreadTurnSize = sizeOf(unreadTurn(history.kept));
    const noticesSize = sizeOf(refused.notices.slice(0, refused.shown.length));
    const ownSize = sizeOf(history.kept.filter((message) => message !== outline.cut[task]));
    // With all else gone, what still grows with the room is the note of what is left out.
    const keptSize =
      ownSize + noticesSize === 0 && history.hasGap ? (occasion.shortening?.room ?? 0) : ownSize;
    const sent = Math.min(this.room, keptSize + noticesSize);
    if (sent === 0) return void abridgeTask(work);
    const half = sent < LEAST_CHARS ? 0 : Math.floor(sent / 2);
    // All that the model has seen goes before any of what it has not.
    const unreadSize = unreadTurnSize + noticesSize;
    const triesUnread = !this.triedUnread && half < unreadSize && unreadSize < sent;
    this.triedUnread ||= triesUnread;
    this.room = triesUnread ? unreadSize : half;
    const forNotices = Math.min(noticesSize, Math.max(Math.floor(this.room / 2), this.room - unreadTurnSize));
    const noticeRoom = this.room >= unreadSize ? occasion.noticeRoom : forNotices;
    const room = Math.min(keptSize, this.room - forNotices);
    const { summary = '', summarised = 0 } = occasion.shortening ?? {};
    const shortening: Shortening = { saved: outline.sizeBeside(task) - room, room, summary, summarised };
    const trial = new View({ ...occasion, shortening, noticeRoom });
    const unread = leftUnread(trial, refused);
    if (unread.length > 0) shortening.unread = unread;

    const { droppedUpTo } = trial.history;
    if (this.asksHost && room >= LEAST_CHARS) {
      const dropped = outline.cut.slice(0, droppedUpTo).filter((_, place) => place !== task);
      if (dropped.length > summarised) await this.addSummary(shortening, dropped);
    }
    const view = new View(trial.occasion);
    const [fromChars, toChars] = [sizeOf(refused.messages), sizeOf(view.messages)];
    work.emit({ type: 'context:shortened', childId: work.whereabouts.childId, fromChars, toChars });
    return view;
  }

  private async addSummary(shortening: Shortening, dropped: readonly Message[]): Promise<void> {
    const { summary, summarised, room } = shortening;
    const earlier: Message[] = summary ? [{ role: 'user', text: summary }] : [];
    const made = await summarise(this.work, earlier.concat(dropped.slice(summarised)), Math.floor(room / 4));
    if (!this.work.hasAccess) throw revoked;
    this.asksHost = made !== undefined;
    if (made !== undefined) Object.assign(shortening, { summary: made, summarised: dropped.length });
  }
}
