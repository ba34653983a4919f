import { NotStoredError } from './storage/not-stored.ts';
import type { Thread } from './threads/thread.ts';
import { after, within } from './time.ts';

/** How long closing waits for tools that it has aborted. */
const TOOL_GRACE_MS = 5_000;

/** Closes a conversation whose work is ending: stores its last records, and gives it up. */
export async function shutDown(top: Thread, onReleased: () => void): Promise<void> {
  const { scope } = top;
  const { store, effects, conversationId } = scope;
  const { launches, limits } = scope.runtime;
  const { draining } = scope;
  scope.close();
  await scope.works.none();
  // A round that was cut off on an earlier host stays on the list of unfinished work until now.
  if (!draining) top.journal.markFinished();
  launches.forget(conversationId);
  const storing = store.flush();
  if (!effects.isEmpty) await within(TOOL_GRACE_MS, effects.none());
  // An outcome that has just been stored may go to the host's resume, which takes one more record.
  if ((await storing) && store.isBehind) await store.flush();
  const stored = !store.isBehind;
  store.stopWriting();
  for (const child of top.descendants()) child.leg?.report();
  top.clear();

  const release = (): Promise<void> => within(limits.storeTimeout, store.release()).then(onReleased);
  if (effects.isEmpty) await release();
  else {
    // The next owner could resume a child beside its own tool, which ignores its abort. So it has to wait.
    new Promise<void>((resolve) => {
      const timer = after(limits.toolTimeout, resolve);
      timer?.unref?.();
      effects.none().then(() => resolve(clearTimeout(timer)));
    }).then(release);
  }
  scope.emit({ type: 'conversation:closed' });
  if (!stored) throw store.lostTo ?? new NotStoredError(conversationId);
}
