import { countWhile, groupBy } from '../support/lists.ts';
import type { History, Moment, Write } from './history.ts';

/** One thread's writes in one life of the process. */
interface Log {
  writes: Write[];
  /** For each write, when it and all before it had ended. */
  allEndedMs: number[];
  /** When a write first failed or outlasted `storeTimeout`. */
  missMs: number;
  /** The same, with a write that ended at that very instant taken for late. */
  mayMissMs: number;
}

/** What the store did to each thread. A thread is a child's id, or null for the top agent. */
export class Storage {
  /** The write of each message, by its `send` call. */
  readonly letters = new Map<number, Write>();
  private readonly history: History;
  private readonly logs = new Map<string, Log>();

  constructor(history: History) {
    this.history = history;
    for (const write of history.writes) if (write.letter !== null) this.letters.set(write.letter, write);
    const allowedMs = history.limits.storeTimeout ?? Infinity;
    for (const [key, writes] of groupBy(history.writes, ({ child, began }) => this.keyOf(child, began))) {
      let latestMs = 0;
      let missMs = Infinity;
      let mayMissMs = Infinity;
      const allEndedMs = writes.map(({ began, ended, ok }) => {
        const endedMs = ended?.ms ?? Infinity;
        const dueMs = began.ms + allowedMs;
        if (endedMs > dueMs) missMs = Math.min(missMs, dueMs);
        if (endedMs === dueMs) mayMissMs = Math.min(mayMissMs, dueMs);
        if (ok === false) missMs = Math.min(missMs, endedMs);
        latestMs = Math.max(latestMs, endedMs);
        return latestMs;
      });
      this.logs.set(key, { writes, allEndedMs, missMs, mayMissMs: Math.min(missMs, mayMissMs) });
    }
  }

  /** How many crashes came before this moment. */
  lifeAt({ step }: Moment): number {
    return countWhile(this.history.crashes, (crash) => crash.step <= step);
  }

  private keyOf(thread: number | null, moment: Moment): string {
    return `${thread} ${this.lifeAt(moment)}`;
  }

  /** How long the thread may wait for the writes that it had begun by this instant. */
  waitEndsMs(thread: number | null, moment: Moment): number {
    const log = this.logs.size > 0 ? this.logs.get(this.keyOf(thread, moment)) : undefined;
    if (!log) return moment.ms;
    const begun = countWhile(log.writes, ({ began }) => began.ms <= moment.ms);
    return Math.max(moment.ms, Math.min(log.allEndedMs[begun - 1] ?? 0, log.missMs));
  }

  /** Whether the thread's write just before or just after this moment landed. */
  landed(thread: number | null, side: 'before' | 'after', moment: Moment): boolean {
    const writes = this.logs.get(this.keyOf(thread, moment))?.writes;
    const earlier = countWhile(writes ?? [], ({ began }) => began.step < moment.step);
    return !writes || writes[side === 'before' ? earlier - 1 : earlier]?.ok === true;
  }

  /** A write of this life had failed, or was still in flight. */
  isBehind(thread: number | null, moment: Moment): boolean {
    const writes = this.logs.size > 0 ? this.logs.get(this.keyOf(thread, moment))?.writes : undefined;
    return (writes ?? []).some(
      ({ began, ended, ok }) => began.step < moment.step && (!ok || (ended?.step ?? Infinity) > moment.step),
    );
  }

  private atEarlierCrashes(
    thread: number | null,
    moment: Moment,
    test: (log: Log, crash: Moment) => boolean,
  ): boolean {
    return this.history.crashes.some((crash, life) => {
      const log = crash.step <= moment.step ? this.logs.get(`${thread} ${life}`) : undefined;
      return log !== undefined && test(log, crash);
    });
  }

  /** An earlier crash lost some of the thread's writes. */
  lostWrites(thread: number | null, moment: Moment): boolean {
    return this.atEarlierCrashes(thread, moment, ({ writes }) => writes.some(({ ok }) => !ok));
  }

  /** The thread had stopped waiting for the store before an earlier crash. */
  wasLagging(thread: number | null, moment: Moment): boolean {
    return this.atEarlierCrashes(thread, moment, ({ mayMissMs }, crash) => mayMissMs <= crash.ms);
  }

  /** It had done things whose records were then lost, so no recovery could tell that they had happened. */
  ranAhead(thread: number | null, moment: Moment): boolean {
    return this.wasLagging(thread, moment) && this.lostWrites(thread, moment);
  }
}
