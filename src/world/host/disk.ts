import { memoryStore, type Stored, type StoredRecord } from '../../core/ports/store.ts';
import type { Flaw } from '../../history/reads.ts';
import { groupBy } from '../../support/lists.ts';
import type { Process } from './process.ts';

export const placeOf = ({ sequence, thread }: StoredRecord): string => `${sequence} ${thread}`;

/** A record that was damaged, and what a read gives in its place. */
export interface Wreck extends Partial<Stored> {
  record: StoredRecord;
  flaw: Flaw;
}

export const keepsItsPlace = ({ fault }: Flaw): boolean => fault === 'corrupt' || fault === 'malformed';

/** A store may give records in any order, and twice one that was written twice. Threads keep their order. */
const jumbled = (records: StoredRecord[]): StoredRecord[] =>
  [...groupBy(records, ({ thread }) => thread).values()].flatMap((own) =>
    own.toReversed().concat(own.slice(1, 2), own.slice(-2, -1)),
  );

/** What outlives a process: the records, and whose they are. */
export class Disk {
  owner: Process | undefined;
  /** That another has taken over. */
  tellOwner: (() => void) | undefined;
  /** Those that are sound, by place. */
  readonly records = new Map<string, StoredRecord>();
  wrecks: Wreck[] = [];
  /** Each record that has lost its place, even if another has taken that since. */
  readonly displaced: StoredRecord[] = [];
  /** The scenario's damage has been done up to this time. */
  damagedUpToMs = -1;
  /** A host reads them back from the core's default store, which is thus under test too. */
  readonly memory = memoryStore();
  private conversationId = '';

  setOwner(owner: Process, tellOwner: () => void): void {
    this.owner = owner;
    this.tellOwner = tellOwner;
  }

  /** A record that is written again mends its place. */
  keep(conversationId: string, record: StoredRecord): void {
    const place = placeOf(record);
    this.conversationId = conversationId;
    this.records.set(place, record);
    this.memory.write(conversationId, record);
    if (this.wrecks.length > 0)
      this.wrecks = this.wrecks.filter(
        ({ record: old, flaw }) => placeOf(old) !== place || flaw.fault === 'nameless',
      );
  }

  /** As in a database, a record that keeps its place still counts for `unfinished`. */
  wreck(wrecks: readonly Wreck[]): void {
    const { memory, conversationId, records } = this;
    for (const { record } of wrecks) records.delete(placeOf(record));
    this.wrecks.push(...wrecks);
    const kept = memory.read(conversationId) as Stored;
    const gone = new Set(wrecks.flatMap(({ record, flaw }) => (keepsItsPlace(flaw) ? [] : record)));
    this.displaced.push(...gone);
    memory.release(conversationId);
    for (const record of kept.records) if (!gone.has(record)) memory.write(conversationId, record);
  }

  wrecksOf(thread: string | undefined): Wreck[] {
    return this.wrecks.filter(({ record }) => thread === undefined || record.thread === thread);
  }

  flawsOf(thread: string | undefined): Flaw[] {
    return this.wrecksOf(thread).map(({ record, flaw }) => {
      const placed = this.wrecks.flatMap((wreck) => (keepsItsPlace(wreck.flaw) ? wreck.record : []));
      const isTrace = (other: StoredRecord): boolean =>
        other.thread === record.thread && other.sequence >= record.sequence;
      return { ...flaw, isTraceless: ![...this.records.values(), ...placed].some(isTrace) };
    });
  }

  read(conversationId: string, thread: string | undefined): Stored {
    const { records, damaged } = this.memory.read(conversationId, thread) as Stored;
    if (this.wrecks.length === 0) return { records: jumbled(records), damaged };
    const wrecks = this.wrecksOf(thread);
    const sound = records.filter((record) => this.records.has(placeOf(record)));
    return {
      records: jumbled(sound).concat(wrecks.flatMap(({ records = [] }) => records)),
      damaged: damaged.concat(wrecks.flatMap(({ damaged = [] }) => damaged)),
    };
  }
}
