import {
  OwnershipError,
  STORE_FORMAT,
  type Stored,
  type StoredRecord,
  TOP_THREAD,
} from '../../core/ports/store.ts';
import type { Read } from '../../history/reads.ts';
import type { Outage } from '../../scenario/store.ts';
import { catchUpOnDamage } from './damage.ts';
import { type Disk, keepsItsPlace } from './disk.ts';
import { outageOf } from './outages.ts';
import type { Process } from './process.ts';

const unreachable = new Error('The store cannot be reached.');

/** What a store of one's own may give by mistake. */
const GARBLED: unknown[] = [undefined, { records: [] }, { damaged: [] }, { records: [], damaged: [null] }];

const NEWER = { format: STORE_FORMAT + 1, thread: TOP_THREAD };

/** Its records did not yet say which earlier ones were known to be stored. A damaged one stays damaged. */
const asOfEarlierRelease = (record: StoredRecord, { wrecks }: Disk): StoredRecord =>
  wrecks.some(({ records }) => records?.includes(record)) ? record : { ...record, confirmed: undefined };

function record({ stage, log }: Process, of: Read['of'], thread: string | undefined, outage?: Outage): Read {
  const { history } = stage;
  const read: Read = {
    of,
    child: stage.callsByTargetId.get(thread ?? '')?.id ?? null,
    host: history.verbatim?.hosts.indexOf(log) ?? 0,
    fault: outage?.fault as Read['fault'],
    flaws: [],
    began: stage.now(),
    aborted: null,
    ended: null,
  };
  history.reads ??= [];
  history.reads.push(read);
  return read;
}

/** Ends when the outage lets it. That of a dead process ends at once, and fails. */
function struck<Answer>(process: Process, read: Read, outage: Outage, answer: () => Answer): Promise<Answer> {
  const takesMs = outage.fault === 'hang' ? null : (outage.takes ?? 0);
  return new Promise((resolve, reject) => {
    const end = (isDone: boolean): void => {
      try {
        if (isDone && outage.fault !== 'error') resolve(answer());
        else reject(unreachable);
      } catch (error) {
        reject(error);
      }
    };
    process.perform(read, { takesMs, task: '', key: '', fixed: true }, (how) =>
      // A host that was replaced while it was frozen finds the answer waiting.
      process.deposed ? process.whenAwake(() => end(read.of === 'child')) : end(how === 'done'),
    );
  });
}

/** A damaged record that keeps its place is found as one whose type is its fault. */
function noteFound({ log, stage }: Process, disk: Disk): void {
  const records = [...disk.records.values()];
  log.found = stage.scenario.store?.upgraded
    ? records.map((each) => asOfEarlierRelease(each, disk))
    : records;
  for (const { record, flaw } of disk.wrecks)
    if (keepsItsPlace(flaw)) log.found.push({ ...record, entry: { type: flaw.fault } });
}

const isGivenUp = ({ log }: Process, { began }: Read): boolean =>
  log.failedOpens.some(({ at }) => at.step > began.step);

export function read(process: Process, disk: Disk, id: string, thread?: string): Stored | Promise<Stored> {
  const { stage } = process;
  const of = thread === undefined ? 'conversation' : 'child';
  const outage = process.alive ? outageOf(stage, 'reads') : undefined;
  const answer = (own: Read | undefined): Stored => {
    catchUpOnDamage(stage, disk);
    const found = disk.read(id, thread);
    const stored =
      stage.scenario.store?.upgraded && of === 'conversation'
        ? { ...found, records: found.records.map((each) => asOfEarlierRelease(each, disk)) }
        : found;
    if (own?.fault === 'garbled')
      return GARBLED[(stage.history.reads?.indexOf(own) ?? 0) % GARBLED.length] as Stored;
    if (own?.fault === 'newer' && of === 'conversation')
      return { ...stored, records: [...stored.records, NEWER] } as Stored;
    // An answer that comes after its `open` has failed is not used.
    if (!process.alive || (own && of === 'conversation' && isGivenUp(process, own))) return stored;
    if (of === 'conversation') noteFound(process, disk);
    const flaws = disk.flawsOf(thread);
    const isOverdue = of === 'conversation' && process.log.failedOpens.length > 0;
    if (flaws.length === 0 && !isOverdue) return stored;
    const flawed = own ?? record(process, of, thread);
    flawed.flaws = flaws;
    flawed.ended ??= flawed.began;
    return stored;
  };
  // Nobody else writes to a conversation that is open.
  if (!outage || (outage.fault === 'newer' && of === 'child')) return answer(undefined);
  const own = record(process, of, thread, outage);
  return struck(process, own, outage, () => answer(own));
}

export function claim(process: Process, disk: Disk, id: string, onLost?: () => void): void | Promise<void> {
  const { log } = process;
  const take = (): void => {
    if (disk.owner?.alive) throw new OwnershipError(id, 'owned');
    if (process.alive) {
      // Its heartbeat tells a host that wakes of the takeover, unless a write has.
      if (disk.owner?.deposed && disk.tellOwner) disk.owner.whenAwake(disk.tellOwner);
      disk.setOwner(process, () => {
        if (log.fenced) return;
        log.fenced = true;
        onLost?.();
      });
    }
    log.claimed = true;
    log.released = null;
  };
  const outage = process.alive ? outageOf(process.stage, 'claims') : undefined;
  return outage ? struck(process, record(process, 'claim', undefined, outage), outage, take) : take();
}
