import type { Thread } from '../threads/thread.ts';
import { replay } from './replay.ts';
import { survey } from './survey.ts';
import type { Loaded } from './transcript.ts';

/** Reads a child's transcript back for a resume, from its first `count` records. */
export async function reload(child: Thread, count: number): Promise<Loaded | 'unread' | 'damaged'> {
  const { scope, id, journal } = child;
  let found: ReturnType<typeof survey>;
  try {
    const { records, damaged } = await scope.store.read(scope.runtime.limits.storeTimeout, id);
    found = survey({ records: records.filter((record) => record?.sequence < count), damaged });
  } catch {
    return 'unread';
  }
  const own = found.get(id);
  // A gap that this host did not find there is no crash's doing: it saw those records stored.
  if (
    own?.intact &&
    own.position.nextSequence === count &&
    own.position.unbrokenFrom === journal.unbrokenFrom
  )
    return replay(own.records);
  journal.markDamaged();
  for (const message of own?.problems.length ? own.problems : ['Its last records are missing.'])
    scope.emit({ type: 'store:damaged', thread: id, message });
  return 'damaged';
}
