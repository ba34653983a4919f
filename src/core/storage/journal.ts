import { type Entry, OwnershipError, STORE_FORMAT, type StoredRecord } from '../ports/store.ts';
import type { Scope } from '../scope.ts';
import { describeError } from '../text.ts';
import { Countdown, nowMs, type Timer } from '../time.ts';
import type { Backlog } from './conversation-store.ts';
import { storable } from './storable.ts';

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 5_000;
/** With this many tries of one record hanging, no more are made until somebody waits for it. */
const MOST_HUNG_TRIES = 9;

type Author = Pick<StoredRecord, 'thread' | 'parent' | 'agent'>;

/** What a thread's earlier records leave for its next ones. */
export interface Position {
  nextSequence: number;
  /** No record from this one on is missing. */
  unbrokenFrom: number;
  /** Undefined if the record that last said so may be among those that cannot be read. */
  unfinished: boolean | undefined;
}

interface Unstored {
  record: StoredRecord;
  attempts: number;
  inFlight: number;
  /** When its latest try began. */
  sentMs: number;
}

/** A wait for every record before `sequence`. */
interface Wait {
  sequence: number;
  stored: Promise<boolean>;
  end(stored: boolean): void;
}

/**
 * One thread's writes. They overlap while the store is well. After a failure only the oldest is tried, again
 * and again, and the others follow once it has landed. No record is given up while the conversation is open.
 */
export class Journal implements Backlog {
  private readonly scope: Scope;
  private readonly author: Author;
  private readonly onCaughtUp: () => void;
  private position: Position = { nextSequence: 0, unbrokenFrom: 0, unfinished: false };
  /** Oldest first. */
  private readonly unstored = new Set<Unstored>();
  private readonly waits: Wait[] = [];
  /** Set from a failure or a miss until the oldest record lands. */
  private trouble: { cause: string; failures: number } | undefined;
  private retryTimer: Timer;
  /** A wait was given up, and the store has not caught up since. */
  private missed = false;
  private damaged = false;
  private endlessWait: (() => void) | undefined;

  constructor(scope: Scope, author: Author, onCaughtUp: () => void) {
    this.scope = scope;
    this.author = author;
    this.onCaughtUp = onCaughtUp;
  }

  get isTop(): boolean {
    return this.author.parent === null;
  }

  get isDraining(): boolean {
    return this.scope.draining;
  }

  get nextSequence(): number {
    return this.position.nextSequence;
  }

  get unbrokenFrom(): number {
    return this.position.unbrokenFrom;
  }

  get isBehind(): boolean {
    return this.unstored.size > 0;
  }

  get status(): 'stored' | 'storing' | 'not_stored' {
    if (this.damaged || this.missed) return 'not_stored';
    return this.isBehind ? 'storing' : 'stored';
  }

  /** Goes on after the records of an earlier owner. */
  restore(position: Position): void {
    this.position = position;
  }

  /** Some of its earlier records cannot be read back. */
  markDamaged(): void {
    this.damaged = true;
  }

  /** Takes the thread off the store's list of unfinished work. */
  markFinished(): void {
    if (this.position.unfinished !== false) this.append({ type: 'mark' }, false);
  }

  append(entry: Entry, unfinished = this.position.unfinished): void {
    const { position } = this;
    const { thread, parent, agent } = this.author;
    const confirmed: [number, number] = [position.unbrokenFrom, this.firstUnstored];
    const sequence = position.nextSequence++;
    const record: StoredRecord = { format: STORE_FORMAT, thread, sequence, parent, agent, confirmed, entry };
    if (unfinished !== position.unfinished) record.unfinished = position.unfinished = unfinished;
    const unstored = { record, attempts: 0, inFlight: 0, sentMs: 0 };
    this.unstored.add(unstored);
    this.scope.store.addBacklog(this);
    if (!this.trouble) this.send(unstored);
  }

  /** Says whether every record so far was stored within `storeTimeout`. Undefined if they are stored already. */
  flush(): Promise<boolean> | undefined {
    if (!this.isBehind) return undefined;
    if (!this.scope.store.isWritable) return Promise.resolve(false);
    const last = this.waits.at(-1);
    const wait = last?.sequence === this.nextSequence ? last : this.addWait();
    // Somebody needs the store now, so it is not left to the next retry to find that it is back.
    const isIdle = this.trouble !== undefined && this.oldest?.inFlight === 0;
    if (isIdle || (this.missed && wait !== last)) this.retry();
    else if (!this.trouble && !last) this.resendOverdue();
    return wait.stored;
  }

  /** Resolves when every record is stored, however long that takes. */
  caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      if (this.flush()) this.endlessWait = resolve;
      else resolve();
    });
  }

  /** Calls `proceed` with true at a moment when all is stored and the conversation is surely still ours. */
  beforeEffect(proceed: (stored: boolean) => void): void {
    const check = (stored: boolean): void => {
      const { store } = this.scope;
      if (!stored || !store.isWritable) return proceed(false);
      if (!store.mayBeLost) return proceed(true);
      this.append({ type: 'mark' });
      this.beforeEffect(proceed);
    };
    const storing = this.flush();
    if (storing) storing.then(check);
    else check(true);
  }

  abandon(): void {
    clearTimeout(this.retryTimer);
    for (const wait of this.waits.splice(0)) wait.end(false);
  }

  private get oldest(): Unstored | undefined {
    return this.unstored.size > 0 ? this.unstored.values().next().value : undefined;
  }

  private get firstUnstored(): number {
    return this.oldest?.record.sequence ?? this.nextSequence;
  }

  private addWait(): Wait {
    let resolve: (stored: boolean) => void;
    const stored = new Promise<boolean>((own) => {
      resolve = own;
    });
    const countdown = new Countdown(this.scope.runtime.limits.storeTimeout, () => this.expire(wait));
    function end(inTime: boolean): void {
      countdown.cancel();
      resolve(inTime);
    }
    const wait = { sequence: this.nextSequence, stored, end };
    this.waits.push(wait);
    return wait;
  }

  private send(unstored: Unstored): void {
    const { store } = this.scope;
    if (!store.isWritable) return;
    unstored.inFlight += 1;
    unstored.sentMs = nowMs();
    let writing: unknown;
    try {
      writing = unstored.attempts++ === 0 ? store.write(unstored.record) : store.rewrite(unstored.record);
    } catch (error) {
      writing = Promise.reject(error);
    }
    if (!writing) return this.land(unstored);
    Promise.resolve(writing).then(
      () => this.land(unstored),
      (error) => this.fail(unstored, error),
    );
  }

  private land(unstored: Unstored): void {
    const { store } = this.scope;
    const wasOldest = unstored === this.oldest;
    if (!store.isWritable || !this.unstored.delete(unstored)) return;
    store.confirmOwnership();
    if (wasOldest) clearTimeout(this.retryTimer);
    if (wasOldest && this.trouble) {
      this.trouble = undefined;
      for (const next of [...this.unstored]) if (next.inFlight === 0 || this.missed) this.send(next);
    }
    while (this.waits[0] && this.waits[0].sequence <= this.firstUnstored) this.waits.shift()?.end(true);
    if (this.isBehind) return;
    store.removeBacklog(this);
    if (this.missed) {
      this.missed = false;
      this.report('store:recovered', 'Every record is stored.');
    }
    this.endlessWait?.();
    this.onCaughtUp();
  }

  private fail(unstored: Unstored, error: unknown): void {
    const { store, runtime } = this.scope;
    unstored.inFlight -= 1;
    if (error instanceof OwnershipError) return store.lose(error);
    if (!store.isWritable || !this.unstored.has(unstored)) return;
    unstored.record = storable(unstored.record);
    const cause = `A write failed: ${describeError(error)}`;
    const isOldest = unstored === this.oldest;
    const failures = (this.trouble?.failures ?? 0) + Number(isOldest);
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    this.trouble = { cause, failures };
    if (isOldest) this.retryAfter(retryMs);
    // With no `storeTimeout`, a slow store is waited for without end, but one that keeps failing is not.
    const hasGivenUp = this.missed || (runtime.limits.storeTimeout === null && retryMs === LONGEST_RETRY_MS);
    if (hasGivenUp) this.miss(this.waits.length, cause);
    else if (this.waits.length === 0) this.addWait();
  }

  private retry(): void {
    const { oldest } = this;
    if (!oldest || !this.scope.store.isWritable) return;
    clearTimeout(this.retryTimer);
    const patienceMs = Math.min(this.scope.runtime.limits.storeTimeout ?? Infinity, LONGEST_RETRY_MS);
    if (this.missed && oldest.inFlight < MOST_HUNG_TRIES)
      this.retryAfter(patienceMs * 2 ** Math.max(0, oldest.inFlight - 1));
    this.send(oldest);
  }

  /** A write that nobody was waiting for may have hung unnoticed, in an outage that is long over. */
  private resendOverdue(): void {
    const dueMs = nowMs() - (this.scope.runtime.limits.storeTimeout ?? Infinity);
    for (const unstored of this.unstored) if (unstored.sentMs < dueMs) this.send(unstored);
  }

  private retryAfter(delayMs: number): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => this.retry(), delayMs);
    // Retries that nobody waits for keep no process alive.
    if (this.missed) this.retryTimer.unref?.();
  }

  private expire(wait: Wait): void {
    const { missed } = this;
    const cause = `A write took more than ${this.scope.runtime.limits.storeTimeout} ms.`;
    this.trouble ??= { cause, failures: 0 };
    this.miss(this.waits.indexOf(wait) + 1, this.trouble.cause);
    // A write that hangs may never end.
    if (!missed) this.retry();
  }

  /** Gives up the oldest waits. */
  private miss(waits: number, cause: string): void {
    for (const wait of this.waits.splice(0, waits)) wait.end(false);
    if (this.missed) return;
    this.missed = true;
    this.retryTimer?.unref?.();
    this.report('store:missed', cause);
  }

  private report(type: 'store:missed' | 'store:recovered', message: string): void {
    this.scope.emit({ type, thread: this.author.thread, message });
  }
}
