import type { AssistantMessage, Message, ToolCall, ToolMessage, Usage, UserMessage } from '../ports/model.ts';
import type { Entry, Shortening } from '../ports/store.ts';
import { isBlank, isWellFormed } from '../text.ts';
import type { Journal } from './journal.ts';

export const INTERRUPTED =
  'This call was interrupted and its outcome is unknown. It was not run again: check before you repeat it.';

export const UNAPPROVED =
  "This call was still waiting for a person's approval, so it was not run. Make it again to ask again.";

/** Providers refuse a transcript that holds an empty turn. */
export const isEmptyTurn = ({ text, toolCalls }: Pick<AssistantMessage, 'text' | 'toolCalls'>): boolean =>
  toolCalls.length === 0 && isBlank(text);

export function toolMessage(call: ToolCall, text: string, isError: boolean): ToolMessage {
  return { role: 'tool', toolCallId: call.id, name: call.name, text, isError };
}

export const promptEntry = ({ text, files }: UserMessage): Entry =>
  files ? { type: 'prompt', text, files } : { type: 'prompt', text };

/** The tool calls of one turn, while their results come in. */
export interface Batch {
  /** The sequence number of the turn's record. */
  turn: number;
  calls: readonly ToolCall[];
  /** The places of the calls that have not been made yet. */
  unclaimed: Set<number>;
  results: (ToolMessage | undefined)[];
  /** By place, for the calls that a person was asked about: whether the call still has no yes. */
  waiting?: Map<number, boolean>;
  /** The places of the calls that started a child, or waited for one. */
  followed?: Set<number>;
  /** For a turn that was reopened: where its results are among the messages. */
  at?: number;
}

/** A last turn with calls that were waiting for a person when their host drained or died. */
export interface WaitingTurn extends Required<Pick<Batch, 'turn' | 'calls' | 'at'>> {
  waiting: number[];
  /** The places whose results the replay had to make up. */
  unrecorded: number[];
}

/** A transcript, as its records tell it. */
export interface Loaded {
  messages: Message[];
  shortening?: Shortening;
  waitingTurn?: WaitingTurn;
}

export interface Slot {
  batch: Batch;
  index: number;
}

/** A revision from `index` on has changed this turn or its results. */
export const isUndone = (turn: WaitingTurn | undefined, index: number): boolean =>
  turn !== undefined && index < turn.at + turn.calls.length;

/** What a thread's model is sent. Each change goes to the journal too. */
export class Transcript {
  /** Undefined while only the store has them. */
  private held: Message[] | undefined = [];
  private batch: Batch | undefined;
  private latest: Batch | undefined;
  private waitingTurn: WaitingTurn | undefined;
  private shortened: Shortening | undefined;
  private largest = 0;
  private rewritten = 0;
  private illFormed = false;
  private turnWait: Promise<unknown> | undefined;
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  get messages(): readonly Message[] {
    return this.held ?? [];
  }

  /** Resolves when the last turn is stored or the wait for that is given up, if it took a wait. */
  get turnStored(): Promise<unknown> | undefined {
    return this.turnWait;
  }

  /** The calls of its last turn, if it made any, with the results that have come. */
  get lastBatch(): Readonly<Batch> | undefined {
    return this.latest;
  }

  /** The results that have come and are not among the messages yet. */
  get openResults(): ToolMessage[] {
    const { results = [], at = Infinity } = this.batch ?? {};
    return results.flatMap((result, index) => (result === this.messages[at + index] ? [] : (result ?? [])));
  }

  get shortening(): Shortening | undefined {
    return this.shortened;
  }

  /** No turn's results have more characters than this. */
  get largestTurn(): number {
    return this.largest;
  }

  /** Some message may have half of a surrogate pair. */
  get isIllFormed(): boolean {
    return this.illFormed;
  }

  /** While this stays the same, `messages` only grows, by whole turns. */
  get rewrites(): number {
    return this.rewritten;
  }

  get isLoaded(): boolean {
    return this.held !== undefined;
  }

  load({ messages, shortening, waitingTurn }: Loaded): void {
    this.held = messages;
    this.shortened = shortening;
    this.waitingTurn = waitingTurn;
    this.measureFrom(0);
  }

  unload(): void {
    this.held = this.latest = this.waitingTurn = this.shortened = undefined;
  }

  /** Keeps a shortening that the provider has accepted. */
  shorten(shortening: Shortening | undefined): void {
    if (!shortening || shortening === this.shortened) return;
    this.shortened = shortening;
    this.journal.append({ type: 'shortened', ...shortening });
  }

  /** Opens the last turn again, and gives those of its calls that are still to be put to a person. */
  reopenWaiting(): ToolCall[] {
    if (!this.waitingTurn) return [];
    const { turn, calls, at, waiting, unrecorded } = this.waitingTurn;
    this.waitingTurn = undefined;
    const unclaimed = new Set(waiting);
    const results = calls.map((_, index) =>
      unclaimed.has(index) ? undefined : (this.messages[at + index] as ToolMessage),
    );
    this.batch = {
      turn,
      calls,
      at,
      unclaimed,
      results,
      waiting: new Map(waiting.map((index) => [index, true])),
    };
    // Once the turn is whole, a replay would no longer make these up.
    for (const index of unrecorded) {
      const message = results[index];
      if (message) this.journal.append({ type: 'result', turn, index, message });
    }
    return calls.filter((_, index) => unclaimed.has(index));
  }

  markFollowed(slot: Slot | undefined): void {
    if (slot) slot.batch.followed = (slot.batch.followed ?? new Set<number>()).add(slot.index);
  }

  /** A round's prompt or a leg's task, with the record that says that the work on it has begun. */
  addTask(task: UserMessage, entry: Entry): void {
    this.add(task);
    this.journal.append(entry, true);
  }

  /** Finds a call's place in the last turn. Copies with equal ids take their places in order. */
  claimSlot(call: ToolCall): Slot | undefined {
    const { batch } = this;
    if (!batch) return undefined;
    const next = batch.calls.length - batch.unclaimed.size;
    const own = batch.calls[next] === call ? next : batch.calls.indexOf(call);
    if (batch.unclaimed.delete(own)) return { batch, index: own };
    for (const index of batch.unclaimed) {
      const candidate = batch.calls[index];
      if (candidate?.id === call.id && candidate.name === call.name && batch.unclaimed.delete(index))
        return { batch, index };
    }
    return undefined;
  }

  /** The place of a call that has not been made yet. */
  findSlot(call: ToolCall): Slot | undefined {
    const { batch } = this;
    if (!batch) return undefined;
    const { calls, unclaimed } = batch;
    const places = [...unclaimed].filter((index) => calls[index]?.id === call.id);
    const index =
      places.find((each) => calls[each] === call) ??
      places.find((each) => calls[each]?.name === call.name) ??
      (call.id ? places[0] : undefined);
    return index === undefined ? undefined : { batch, index };
  }

  /** Gives back the place of a call that has stopped to ask a person. */
  suspend(slot: Slot | undefined): void {
    slot?.batch.unclaimed.add(slot.index);
    this.setWaiting(slot, true);
  }

  /** A call that is waiting has not run, and its records say so. */
  setWaiting(slot: Slot | undefined, waiting: boolean): void {
    if (!slot || slot.batch !== this.batch) return;
    const { batch, index } = slot;
    if ((batch.waiting?.get(index) ?? false) === waiting) return;
    batch.waiting = (batch.waiting ?? new Map()).set(index, waiting);
    this.journal.append({ type: 'approval', turn: batch.turn, index, waiting });
  }

  /** Gives the index of the first message that changed. */
  revise(from: number, change: (messages: readonly Message[]) => readonly Message[]): number {
    this.closeBatch();
    const held = this.held ?? [];
    const revised = change(held.slice(from));
    let same = 0;
    while (same < revised.length && revised[same] === held[from + same]) same += 1;
    const messages = revised.slice(same);
    const drop = held.splice(from + same).length;
    for (const message of messages) held.push(message);
    if (drop > 0 || messages[0]?.role === 'tool') this.rewritten += 1;
    this.measureFrom(from + same);
    if (isUndone(this.waitingTurn, from + same)) this.waitingTurn = undefined;
    const [only] = messages;
    // A prompt that its hooks left alone is stored like any other.
    if (drop === 0 && messages.length === 1 && only?.role === 'user' && !only.native && this.journal.isTop)
      this.journal.append(promptEntry(only), true);
    else if (drop > 0 || messages.length > 0)
      this.journal.append({ type: 'revision', from: from + same, drop, messages });
    return from + same;
  }

  /** `shown` names the inbox items among `notes`, which leave the inbox in the same write. */
  addTurn(notes: UserMessage[], shown: string[], reply: AssistantMessage, usage?: Usage): void {
    const calls = reply.toolCalls;
    const turn = this.journal.nextSequence;
    if (calls.length > 0) this.batch = { turn, calls, unclaimed: new Set(calls.keys()), results: [] };
    this.latest = calls.length > 0 ? this.batch : undefined;
    this.waitingTurn = undefined;
    for (const note of notes) this.add(note);
    if (!isEmptyTurn(reply)) this.add(reply);
    // The top agent's answer ends its work. A child's work ends with its outcome.
    const endsWork = calls.length === 0 && this.journal.isTop;
    this.journal.append({ type: 'turn', notes, shown, reply, ...(usage && { usage }) }, !endsWork);
    this.turnWait = this.journal.flush();
  }

  /** `shown` names the leg whose outcome the result carries. */
  addResult(slot: Slot | undefined, message: ToolMessage, shown?: string): void {
    if (slot && slot.batch === this.batch) {
      slot.batch.results[slot.index] = message;
      this.journal.append(this.resultEntry(slot, message, shown));
    } else if (shown !== undefined) {
      this.journal.append({ type: 'shown', callId: shown });
    }
  }

  /** Gives every call of the last turn a result, as providers demand. */
  closeBatch(): void {
    const { batch } = this;
    if (!batch) return;
    this.batch = undefined;
    const missing: Entry[] = [];
    const at = batch.at ?? this.messages.length;
    batch.calls.forEach((call, index) => {
      const message =
        batch.results[index] ?? toolMessage(call, batch.waiting?.get(index) ? UNAPPROVED : INTERRUPTED, true);
      if (!batch.results[index]) missing.push(this.resultEntry({ batch, index }, message));
      if (this.held) this.held[at + index] = message;
    });
    if (batch.at !== undefined) this.rewritten += 1;
    this.measureFrom(at);
    // Written last, since a write that fails reaches the host's listener.
    for (const entry of missing) this.journal.append(entry);
  }

  private resultEntry({ batch, index }: Slot, message: ToolMessage, shown?: string): Entry {
    const entry: Entry = { type: 'result', turn: batch.turn, index, message, shown };
    if (message.text === UNAPPROVED && this.journal.isDraining) entry.again = true;
    return entry;
  }

  private add(message: UserMessage | AssistantMessage): void {
    this.held?.push(message);
    this.illFormed ||= !isWellFormed(message.text);
  }

  private measureFrom(changed: number): void {
    const { messages } = this;
    let index = changed;
    while (messages[index - 1]?.role === 'tool') index -= 1;
    for (let size = 0; index < messages.length; index++) {
      const { role, text } = messages[index] as Message;
      size = role === 'tool' ? size + text.length : 0;
      this.largest = Math.max(this.largest, size);
      this.illFormed ||= !isWellFormed(text);
    }
  }
}
