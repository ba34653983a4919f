import {
  type Entry,
  memoryStore,
  OwnershipError,
  type Store,
  type Stored,
  type StoredRecord,
} from '../../core/ports/store.ts';
import type { Write } from '../../history/history.ts';
import type { Written } from '../../history/verbatim.ts';
import type { Outage } from '../../scenario/schema.ts';
import { groupBy } from '../../support/lists.ts';
import { markersIn } from '../markers.ts';
import { findCall } from '../provider/calls.ts';
import type { Stage } from '../stage.ts';
import type { Process } from './process.ts';

const refused = new Error('The store refused the write.');

/** A store that is never to come back leaves further tries of a record unanswered, so that the run can end. */
const MOST_TRIES = { error: 10, hang: 2 };

/** What outlives a process: the records, and whose they are. */
export class Disk {
  owner: Process | undefined;
  /** By thread and sequence. */
  readonly records = new Map<string, StoredRecord>();
  /** A host reads them back from the core's default store, which is thus under test too. */
  readonly memory = memoryStore();

  keep(conversationId: string, place: string, record: StoredRecord): void {
    this.records.set(place, record);
    this.memory.write(conversationId, record);
  }
}

/** How a write that begins now will go. */
function conditionOf({ scenario, sim, counts }: Stage): Pick<Outage, 'fault' | 'takes'> {
  const { takes, fault, outages = [] } = scenario.store ?? {};
  const outage = outages.find(
    ({ from = 0, for: forMs, every = 1 }, index) =>
      sim.now >= from && sim.now < from + forMs && counts.outages.next(index) % every === 0,
  );
  return { takes: outage?.takes ?? takes, fault: outage?.fault ?? fault };
}

function subjectOf(stage: Stage, entry: Entry): Pick<Write, 'kind' | 'calls'> {
  if (entry.type === 'turn')
    return {
      kind: 'turn',
      calls: entry.reply.toolCalls.flatMap(
        ({ id, input, arguments: raw }) => findCall(stage, id, raw ?? input)?.id ?? [],
      ),
    };
  if (entry.type !== 'leg' && entry.type !== 'outcome') return { kind: 'other', calls: [] };
  const call = stage.callsByTargetId.get(entry.callId);
  return { kind: entry.type, calls: call ? [call.id] : [] };
}

function describe(stage: Stage, { thread, sequence, entry }: StoredRecord): Write {
  const child = stage.callsByTargetId.get(thread)?.id ?? null;
  const message = entry.type === 'message' ? (markersIn(entry.text)[0]?.id ?? null) : null;
  const began = stage.now();
  return {
    child,
    sequence,
    message,
    ...subjectOf(stage, entry),
    began,
    aborted: null,
    ended: null,
    ok: null,
    landed: false,
  };
}

/** A store may give records in any order, and twice one that was written twice. Threads keep their order. */
const jumbled = (records: StoredRecord[]): StoredRecord[] =>
  [...groupBy(records, ({ thread }) => thread).values()].flatMap((own) =>
    own.toReversed().concat(own.slice(1, 2)),
  );

/** The scripted store, as one process sees it. A write that is in flight at a crash is lost, unless it `lands` early. */
export function createStore(process: Process, disk: Disk): Store {
  const { stage, log } = process;
  const { store } = stage.scenario;
  const tries = new Map<string, number>();
  const hopelessTries = new Map<string, number>();

  const fenced = (conversationId: string): Promise<void> =>
    new Promise((_, reject) =>
      process.whenAwake(() => {
        log.fenced = true;
        reject(new OwnershipError(conversationId, 'lost'));
      }),
    );

  function note(record: StoredRecord): Written {
    const at = stage.meanwhile();
    const written = { at, confirmed: store ? null : at, record };
    log.written.push(written);
    return written;
  }

  function write(conversationId: string, record: StoredRecord, place: string): Promise<void> {
    const written = note(record);
    const attempt = (tries.get(place) ?? 0) + 1;
    tries.set(place, attempt);
    const hopeless = hopelessTries.get(place) ?? 0;
    const isIgnored = store?.fault !== undefined && hopeless >= MOST_TRIES[store.fault];
    const { takes = 0, fault } = isIgnored ? ({ takes: 0, fault: 'hang' } as const) : conditionOf(stage);
    if (fault && fault === store?.fault) hopelessTries.set(place, hopeless + 1);
    const own = describe(stage, record);
    if (!isIgnored) stage.history.writes.push(own);
    const land = (): void => {
      own.landed = fault === undefined || fault === 'unconfirmed';
      if (own.landed) disk.keep(conversationId, place, record);
    };
    if (store?.lands === 'early') land();
    const task = stage.nameOf(own.child);
    const key =
      attempt > 1
        ? `${task}/retry ${stage.counts.retries.next(task)}`
        : `${task}/write ${stage.counts.writes.next(task)}`;
    return new Promise((resolve, reject) => {
      process.perform(own, { takesMs: fault === 'hang' ? null : takes, task, key }, (how) => {
        if (how !== 'done') return resolve(process.deposed ? fenced(conversationId) : undefined);
        land();
        own.ok = fault === undefined;
        if (own.ok) written.confirmed = own.ended;
        if (own.ok) resolve();
        else reject(refused);
      });
    });
  }

  return {
    claim(conversationId) {
      if (disk.owner?.alive && disk.owner !== process) throw new OwnershipError(conversationId, 'owned');
      if (process.alive) disk.owner = process;
      log.claimed = true;
      log.found = [...disk.records.values()];
    },
    release() {
      log.released ??= stage.meanwhile();
      if (disk.owner === process) disk.owner = undefined;
    },
    unfinished: disk.memory.unfinished,
    read(conversationId, thread) {
      const { records, damaged } = disk.memory.read(conversationId, thread) as Stored;
      const stored = { records: jumbled(records), damaged };
      return store ? Promise.resolve(stored) : stored;
    },
    write(conversationId, record) {
      if (process.deposed) return fenced(conversationId);
      if (!process.alive) return undefined;
      const place = `${record.sequence} ${record.thread}`;
      if (store) return write(conversationId, record, place);
      note(record);
      return disk.keep(conversationId, place, record);
    },
  };
}
