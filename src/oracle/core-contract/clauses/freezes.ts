import { formatTime } from '../../../history/clock.ts';
import { dueAfterMs, frozenSpans } from '../../evidence/delays.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A timer that fires this late shows that its host was frozen. */
const FROZEN_MS = 1_000;
const MOST_LOST_MS = 5 * 60_000;

/** A tool may have ended during a freeze, so the host reads what has come before it times one out. */
export function cutOnWaking({ history }: Facts): Verdict | undefined {
  const { freezes, calls, limits } = history;
  for (const { began, ended } of freezes) {
    for (const call of calls) {
      const [run] = call.runs;
      if (!run?.aborted || run.aborted.ms !== ended?.ms || call.round !== null) continue;
      const earlier = frozenSpans(history).filter(({ fromMs }) => fromMs < began.ms);
      const dueMs = Math.max(began.ms, dueAfterMs(earlier, run.began.ms, limits.toolTimeout ?? Infinity));
      if (call.results[0]?.claim.status === 'timed_out' && dueMs + FROZEN_MS < ended.ms)
        return fail(
          ended.ms,
          call,
          `At ${formatTime(ended.ms)} "${call.name}" was timed out as its host woke from a freeze.`,
        );
    }
  }
  return undefined;
}

/** However long a child's `timeout` is, a freeze uses up no more of it than five minutes. */
export function costlyFreeze({ history, legs }: Facts): Verdict | undefined {
  const { freezes, limits } = history;
  for (const { call, name } of freezes.length > 0 ? legs : []) {
    const [closing] = call?.closings ?? [];
    if (!call || closing?.status !== 'timed_out') continue;
    const leastMs = (limits.timeout ?? 0) - MOST_LOST_MS * freezes.length;
    const { ms } = closing.at;
    if (leastMs > 0 && ms < dueAfterMs(frozenSpans(history), call.issued.ms, leastMs))
      return fail(
        ms,
        call,
        `At ${formatTime(ms)} the child of ${name} was timed out for time in which its host was frozen.`,
      );
  }
  return undefined;
}
