import { formatTime } from '../../history/clock.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { LONGEST_PAUSE_MS } from './clauses/retries.ts';
import type { Facts } from './facts.ts';

/** No timer outlives the work by any time at all. */
export function cleanExit({ history, storage }: Facts): Verdict {
  const { lateTimerMs, ended, unreadSignals, crashes, drains } = history;
  // Telling the host of an unread outcome is work too.
  if (lateTimerMs === null || lateTimerMs === unreadSignals?.at(-1)?.ms) return held(false);
  // A host that dies while it is opening cannot be disposed of, so its next try of a write still comes.
  const diedOpening =
    crashes.length + drains.length > 1 && [...storage.threads].some((id) => storage.lostWrites(id, ended));
  if (diedOpening && lateTimerMs <= (crashes.at(-1)?.ms ?? 0) + LONGEST_PAUSE_MS) return held(false);
  return fail(
    ended.ms,
    undefined,
    `A timer was left to fire at ${formatTime(lateTimerMs)}, after all work had ended.`,
  );
}
