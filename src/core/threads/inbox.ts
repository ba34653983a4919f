import { FROM_PARENT } from '../quoting.ts';

interface Unread {
  childId: string;
  /** It is put in words when it is read, since whether it can be resumed changes. */
  render(toolsOff: boolean): string;
}

/** What a thread's next model call is shown: its children's outcomes, and its parent's messages. */
export class Inbox {
  /** By call id. */
  private readonly items = new Map<string, string | Unread>();
  private readonly wakers = new Set<string>();
  private readonly expected = new Set<string>();
  private wakerChanges = 0;

  get size(): number {
    return this.items.size;
  }

  get unreadMessages(): number {
    return this.size - this.outcomes.length;
  }

  /** The children with an outcome here, once for each. */
  get unreadChildren(): string[] {
    return this.outcomes.map(({ childId }) => childId);
  }

  /** The outcomes that may wake the agent. */
  get waking(): ReadonlySet<string> {
    return this.wakers;
  }

  /** Goes up whenever one of those comes, or is read. */
  get news(): number {
    return this.wakerChanges;
  }

  /** A message is on its way to the store, and is added once it is there. */
  expect(callId: string): void {
    this.expected.add(callId);
  }

  /** The messages that are still on their way, and will now never be added. */
  turnAway(): string[] {
    const callIds = [...this.expected];
    this.expected.clear();
    return callIds;
  }

  addMessage(callId: string, text: string): void {
    this.expected.delete(callId);
    this.items.set(callId, `${FROM_PARENT}\n${text}`);
  }

  addOutcome(callId: string, childId: string, wakes: boolean, render: Unread['render']): void {
    this.items.set(callId, { childId, render });
    if (!wakes) return;
    this.wakers.add(callId);
    this.wakerChanges += 1;
  }

  /** The oldest items, by call id. It takes nothing out, since the turn that is shown them may fail. */
  read(most: number, toolsOff: boolean): Map<string, string> {
    const texts = new Map<string, string>();
    for (const [callId, item] of this.items) {
      if (texts.size === most) break;
      texts.set(callId, typeof item === 'string' ? item : item.render(toolsOff));
    }
    return texts;
  }

  /** The turn that was shown these is in the transcript. What arrived during its model call stays. */
  commit(shown: readonly string[]): void {
    for (const callId of shown) this.remove(callId);
  }

  /** These outcomes stay unread, and wake nobody. */
  silence(callIds: Iterable<string>): void {
    for (const callId of callIds) this.wakers.delete(callId);
  }

  remove(callId: string): void {
    this.items.delete(callId);
    if (this.wakers.delete(callId)) this.wakerChanges += 1;
  }

  clear(): void {
    this.items.clear();
    this.wakers.clear();
  }

  private get outcomes(): Unread[] {
    return [...this.items.values()].filter((item) => typeof item !== 'string');
  }
}
