import { countWhile, groupBy } from '../support/lists.ts';
import type { History, Moment, Write } from './history.ts';
import type { Flaw, Read } from './reads.ts';

const NEVER: Moment = { ms: Infinity, step: Infinity };

/** One record, over all the tries to write it. */
export interface Entry {
  began: Moment;
  /** When the target was first told that it was stored. */
  confirmed: Moment;
  /** The store has it, whatever the target was told. */
  landed: boolean;
  /** When a try first failed. */
  failed: Moment;
}

/** One thread's records in one life of the process, in order. */
interface Log {
  entries: Entry[];
  /** For each record, when it and all before it were confirmed. */
  allConfirmed: Moment[];
  /** When a write first failed or outlasted `storeTimeout`. */
  troubleMs: number;
}

const later = (a: Moment, b: Moment): Moment => (b.step > a.step ? b : a);

function entryOf(tries: Write[]): Entry {
  const firstEnd = (ok: boolean): Moment =>
    tries.reduce(
      (first, { ok: was, ended }) => (was === ok && ended && ended.step < first.step ? ended : first),
      NEVER,
    );
  const { began } = tries[0] as Write;
  return {
    began,
    confirmed: firstEnd(true),
    failed: firstEnd(false),
    landed: tries.some(({ landed }) => landed),
  };
}

/** When the records that had been made by this instant were all confirmed. */
function allStoredMs({ entries, allConfirmed, troubleMs }: Log, byMs: number): number {
  const allMs = (ms: number): number =>
    Math.max(ms, allConfirmed[countWhile(entries, ({ began }) => began.ms <= ms) - 1]?.ms ?? 0);
  let ms = allMs(byMs);
  // After trouble, a record is held back until those before it are confirmed.
  while (ms >= troubleMs && allMs(ms) > ms) ms = allMs(ms);
  return ms;
}

/** What the store did to each thread. A thread is a child's id, or null for the top agent. */
export class Storage {
  /** The record of each message, by its `send` call. */
  readonly messages = new Map<number, Entry>();
  private readonly byCall = new Map<string, Entry>();
  private readonly history: History;
  private readonly logs = new Map<string, Log>();

  constructor(history: History) {
    this.history = history;
    for (const [key, writes] of groupBy(history.writes, ({ child, began }) => this.keyOf(child, began))) {
      const log: Log = { entries: [], allConfirmed: [], troubleMs: Infinity };
      for (const tries of groupBy(writes, ({ sequence }) => sequence).values()) {
        const entry = entryOf(tries);
        const { message, kind, calls } = tries[0] as Write;
        if (message !== null) this.messages.set(message, entry);
        for (const id of calls) this.byCall.set(`${kind} ${id}`, entry);
        log.entries.push(entry);
        log.allConfirmed.push(later(log.allConfirmed.at(-1) ?? entry.confirmed, entry.confirmed));
        log.troubleMs = Math.min(log.troubleMs, entry.failed.ms, this.lateMs(entry));
      }
      this.logs.set(key, log);
    }
  }

  /** When a record had been waiting for `storeTimeout`, if it did. A freeze counts for at most a fifth of that. */
  private lateMs({ began, confirmed }: Entry): number {
    const allowedMs = this.history.limits.storeTimeout ?? Infinity;
    let dueMs = began.ms + allowedMs;
    for (const freeze of this.history.freezes) {
      const frozenMs = (freeze.ended?.ms ?? 0) - freeze.began.ms;
      if (freeze.began.step > began.step && freeze.began.ms < dueMs)
        dueMs += Math.max(0, frozenMs - Math.ceil(allowedMs / 5));
    }
    return confirmed.ms >= dueMs ? dueMs : Infinity;
  }

  /** How many crashes came before this moment. */
  lifeAt({ step }: Moment): number {
    return countWhile(this.history.crashes, (crash) => crash.step <= step);
  }

  /** How many crashes and drains came before this moment. */
  hostAt(moment: Moment): number {
    return this.lifeAt(moment) + countWhile(this.history.drains, ({ began }) => began.step <= moment.step);
  }

  private keyOf(thread: number | null, moment: Moment): string {
    return `${thread} ${this.lifeAt(moment)}`;
  }

  private logAt(thread: number | null, moment: Moment): Log | undefined {
    return this.logs.size > 0 ? this.logs.get(this.keyOf(thread, moment)) : undefined;
  }

  /** Some write failed, or outlasted `storeTimeout`. */
  get hadTrouble(): boolean {
    return [...this.logs.values()].some(({ troubleMs }) => troubleMs < Infinity);
  }

  /** Every thread that has written. */
  get threads(): Set<number | null> {
    return new Set(this.history.writes.map(({ child }) => child));
  }

  /** How long the thread may wait for the records that it had made by this instant. */
  waitEndsMs(thread: number | null, moment: Moment): number {
    const log = this.logAt(thread, moment);
    if (!log) return moment.ms;
    return Math.min(allStoredMs(log, moment.ms), moment.ms + (this.history.limits.storeTimeout ?? Infinity));
  }

  /** The reads of a child's transcript that met with trouble. */
  private reloads(thread: number | null): Read[] {
    return this.history.reads?.filter(({ of, child }) => of === 'child' && child === thread) ?? [];
  }

  /** The one that a resume began, which was asked for at this moment. */
  reloadFor(thread: number | null, asked: Moment): Read | undefined {
    return this.reloads(thread).find(({ began }) => began.step > asked.step && began.ms === asked.ms);
  }

  /** By this moment a host had read the thread's records, and had not got them all as they were written. */
  wasDamaged(thread: number | null, moment: Moment): boolean {
    const { step } = moment;
    // In the records of an earlier release, a write that was lost looks like damage.
    if (this.history.host.upgraded && this.lostWrites(thread, moment)) return true;
    return (this.history.reads ?? []).some(
      ({ ended, flaws }) =>
        ended !== null && ended.step <= step && flaws.some(({ child }) => child === thread),
    );
  }

  /** A host that opened the conversation after this moment found no trace of some record of the thread. */
  vanishedAfter(thread: number | null, { step }: Moment): boolean {
    const isGone = ({ child, fault }: Flaw): boolean =>
      child === thread && (fault === 'missing' || fault === 'nameless');
    return (this.history.reads ?? []).some(
      ({ of, began, flaws }) => of === 'conversation' && began.step > step && flaws.some(isGone),
    );
  }

  /** When a read of a child failed or had taken `storeTimeout`, if it did. */
  private failedMs({ began, ended, fault }: Read): number {
    const dueMs = began.ms + (this.history.limits.storeTimeout ?? Infinity);
    const endedMs = ended?.ms ?? Infinity;
    return fault || endedMs >= dueMs ? Math.min(endedMs, dueMs) : Infinity;
  }

  /** How long a launch may wait for its child to be read back, and then to learn that it is still the owner's. */
  reloadEndsMs(thread: number | null, asked: Moment): number {
    const read = this.reloadFor(thread, asked);
    if (!read) return asked.ms;
    const failedMs = this.failedMs(read);
    return failedMs < Infinity || !read.ended ? failedMs : this.waitEndsMs(thread, read.ended);
  }

  /** How long a child waits for the record of a turn with this call in it. The results that follow need no wait. */
  turnWaitEndsMs(thread: number | null, call: number, ended: Moment): number {
    const log = this.logAt(thread, ended);
    const stored = log?.allConfirmed[log.entries.indexOf(this.recordOf('turn', call) as Entry)];
    return Math.min(Math.max(ended.ms, stored?.ms ?? Infinity), this.waitEndsMs(thread, ended));
  }

  /** The record of the turn that made a call, of the leg that it asked for, or of that leg's outcome. */
  recordOf(kind: 'turn' | 'leg' | 'outcome', call: number): Entry | undefined {
    return this.byCall.get(`${kind} ${call}`);
  }

  /** Whether the store has that record. One that the scenario does not script has all. */
  has(kind: 'leg' | 'outcome', call: number): boolean {
    return this.logs.size === 0 || this.recordOf(kind, call)?.landed === true;
  }

  /** When the records that the thread had begun to write before this moment were all confirmed. */
  caughtUp(thread: number | null, moment: Moment): Moment | undefined {
    const log = this.logAt(thread, moment);
    return log?.allConfirmed[countWhile(log.entries, ({ began }) => began.step < moment.step) - 1];
  }

  /** A record of this life was not confirmed yet. */
  isBehind(thread: number | null, moment: Moment): boolean {
    return (this.caughtUp(thread, moment)?.step ?? 0) > moment.step;
  }

  /** Between these moments the thread was behind, on a store that had failed it or kept it waiting too long, or could not be read back. */
  wasLetDown(thread: number | null, since: Moment, until: Moment): boolean {
    const failuresMs = this.reloads(thread).map((read) => this.failedMs(read));
    if (failuresMs.some((ms) => ms >= since.ms && ms <= until.ms)) return true;
    const troubleMs = this.logAt(thread, until)?.troubleMs ?? Infinity;
    return troubleMs <= until.ms && (this.caughtUp(thread, until)?.step ?? 0) > since.step;
  }

  /** The thread was behind at this moment, and a crash came before it had caught up. */
  wasLostAt(thread: number | null, moment: Moment): boolean {
    const log = this.logAt(thread, moment);
    if (!log || this.lifeAt(moment) === this.history.crashes.length || !this.isBehind(thread, moment))
      return false;
    if (this.caughtUp(thread, moment) === NEVER) return true;
    return log.troubleMs <= moment.ms && allStoredMs(log, moment.ms) === Infinity;
  }

  /** At an earlier crash, some of the thread's records were not confirmed. */
  lostWrites(thread: number | null, moment: Moment): boolean {
    const { crashes, drains } = this.history;
    return crashes.some((crash, life) => {
      const log = crash.step <= moment.step ? this.logs.get(`${thread} ${life}`) : undefined;
      const caughtUp = log?.allConfirmed.at(-1);
      if (!log || !caughtUp || caughtUp === NEVER) return caughtUp === NEVER;
      // A drain that gave up never sent the records that it held back, even if the earlier ones then landed.
      // It may have done so for this conversation, and still be waiting for another.
      const gaveUp = drains.find(({ ended }) => ended?.step === crash.step);
      return gaveUp !== undefined && log.troubleMs < Infinity && caughtUp.step > gaveUp.began.step;
    });
  }
}
