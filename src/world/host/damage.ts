import { type StoredRecord, TOP_THREAD } from '../../core/ports/store.ts';
import type { Flaw } from '../../history/reads.ts';
import type { Damage } from '../../scenario/store.ts';
import type { Stage } from '../stage.ts';
import type { Disk, Wreck } from './disk.ts';
import { malformed } from './malformed.ts';

function chosen(own: StoredRecord[], { record = 'last' }: Damage): StoredRecord[] {
  if (record === 'all') return own;
  return own.filter(({ sequence, entry }) => [sequence, entry.type, 'last'].includes(record)).slice(-1);
}

/** What a read gives for a record with this fault. `nth` chooses among the ways in which that can look. */
function remainsOf(record: StoredRecord, fault: Flaw['fault'], nth: number): Omit<Wreck, 'record' | 'flaw'> {
  const { thread, sequence } = record;
  const message = `Record ${sequence} fails its checksum.`;
  if (fault === 'missing') return {};
  if (fault === 'corrupt') return { damaged: [{ thread, sequence, message }] };
  if (fault === 'malformed') return { records: [malformed(record, nth) as StoredRecord] };
  const rows = [null, { ...record, thread: undefined }, { ...record, sequence: String(sequence) }];
  const row = rows[nth % (rows.length + 1)];
  return row === undefined
    ? { damaged: [{ thread: null, sequence: Number.NaN, message: 'A row fails its checksum.' }] }
    : { records: [row as unknown as StoredRecord] };
}

function strike(stage: Stage, disk: Disk, damage: Damage): void {
  const { of, fault = 'corrupt', at } = damage;
  const child = of === undefined ? null : (stage.callsByName.get(of)?.child ?? -1);
  const thread = child === null ? TOP_THREAD : stage.history.calls[child]?.ids.childId;
  const own = [...disk.records.values()].filter((record) => record.thread === thread);
  own.sort((a, b) => a.sequence - b.sequence);
  const wrecks: Wreck[] = [];
  for (const record of chosen(own, damage)) {
    // The time picks the first way, and each further record of a type gets the next.
    const nth = at + wrecks.filter((other) => other.record.entry.type === record.entry.type).length;
    wrecks.push({
      record,
      flaw: { child, sequence: record.sequence, fault },
      ...remainsOf(record, fault, nth),
    });
  }
  if (wrecks.length === 0) return;
  stage.struck.add(damage);
  disk.wreck(wrecks);
}

/** Does the damage that has fallen due. Nobody could see it before the disk is next used, so it needs no timer. */
export function catchUpOnDamage(stage: Stage, disk: Disk): void {
  const damage = stage.scenario.store?.damage;
  if (!damage) return;
  const due = damage.filter(({ at }) => at > disk.damagedUpToMs && at <= stage.sim.now);
  disk.damagedUpToMs = stage.sim.now;
  for (const each of due.sort((a, b) => a.at - b.at)) strike(stage, disk, each);
}
