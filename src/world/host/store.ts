import { type Entry, OwnershipError, type Store, type StoredRecord } from '../../core/ports/store.ts';
import type { Write } from '../../history/history.ts';
import type { Written } from '../../history/verbatim.ts';
import type { Outage } from '../../scenario/schema.ts';
import { markersIn } from '../markers.ts';
import { findCall } from '../provider/calls.ts';
import type { Stage } from '../stage.ts';
import { catchUpOnDamage } from './damage.ts';
import { type Disk, placeOf } from './disk.ts';
import { outageOf } from './outages.ts';
import type { Process } from './process.ts';
import { claim, read } from './reads.ts';

const refused = new Error('The store refused the write.');

/** A store that is never to come back leaves further tries of a record unanswered, so that the run can end. */
const MOST_TRIES = { error: 10, hang: 2 };

/** How a write that begins now will go. */
function conditionOf(stage: Stage): Pick<Outage, 'fault' | 'takes'> {
  const { takes, fault } = stage.scenario.store ?? {};
  const outage = outageOf(stage, 'writes');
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

/** The scripted store, as one process sees it. A write that is in flight at a crash is lost, unless it `lands` early. */
export function createStore(process: Process, disk: Disk): Store {
  const { stage, log } = process;
  const { store } = stage.scenario;
  const tries = new Map<string, number>();
  const hopelessTries = new Map<string, number>();
  const hasClaims = store?.claims !== false;
  /** The thread whose write was just refused. A read that asks whether it has landed all the same meets no outage. */
  let inDoubt: string | undefined;
  /** A host uses the numbers of vanished records again. The history counts on, so that those are no retries. */
  let displaced: StoredRecord[] | undefined;

  function refuse(conversationId: string): never {
    log.fenced = true;
    throw new OwnershipError(conversationId, 'lost');
  }

  const fenced = (conversationId: string): Promise<void> =>
    new Promise<void>((resolve) => process.whenAwake(resolve)).then(() => refuse(conversationId));

  function note(record: StoredRecord): Written {
    const at = stage.meanwhile();
    const written = { at, confirmed: store ? null : at, record };
    log.written.push(written);
    return written;
  }

  function write(conversationId: string, record: StoredRecord): Promise<void> {
    const place = placeOf(record);
    const written = note(record);
    const attempt = (tries.get(place) ?? 0) + 1;
    tries.set(place, attempt);
    const hopeless = hopelessTries.get(place) ?? 0;
    const isIgnored = store?.fault !== undefined && hopeless >= MOST_TRIES[store.fault];
    const { takes = 0, fault } = isIgnored ? ({ takes: 0, fault: 'hang' } as const) : conditionOf(stage);
    if (fault && fault === store?.fault) hopelessTries.set(place, hopeless + 1);
    const own = describe(stage, record);
    displaced ??= disk.displaced.slice();
    own.sequence += displaced.filter(({ thread }) => thread === record.thread).length;
    if (!isIgnored) stage.history.writes.push(own);
    let isRepeat = false;
    const land = (): void => {
      catchUpOnDamage(stage, disk);
      if (own.landed) return;
      isRepeat = disk.records.has(place);
      own.landed = fault === undefined || fault === 'unconfirmed';
      if (own.landed) disk.keep(conversationId, record);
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
        // A plain table refuses a key that it has. The host can then read that the record is there.
        const isChecked = !hasClaims && attempt > 1 && (isRepeat || fault !== undefined);
        own.ok = isChecked ? disk.records.has(place) : fault === undefined;
        if (own.ok) written.confirmed = own.ended;
        if (isChecked) inDoubt = record.thread;
        if (own.ok && !isChecked) resolve();
        else reject(refused);
      });
    });
  }

  const plain: Store = {
    unfinished() {
      catchUpOnDamage(stage, disk);
      return disk.memory.unfinished();
    },
    read(conversationId, thread) {
      if (thread !== undefined && thread === inDoubt) {
        inDoubt = undefined;
        // This store takes no notice of the thread.
        return disk.read(conversationId, undefined);
      }
      const stored = read(process, disk, conversationId, thread);
      return store ? Promise.resolve(stored) : stored;
    },
    write(conversationId, record) {
      if (process.deposed) return process.frozen ? fenced(conversationId) : refuse(conversationId);
      if (!process.alive) return void log.lastRecords.push(record);
      if (store) return write(conversationId, record);
      note(record);
      return disk.keep(conversationId, record);
    },
  };
  if (!hasClaims) return plain;
  return {
    ...plain,
    claim: (conversationId, onLost) => claim(process, disk, conversationId, onLost),
    release() {
      log.released ??= stage.meanwhile();
      if (disk.owner === process) disk.owner = undefined;
    },
  };
}
