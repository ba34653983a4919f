import { formatDuration } from '../../scenario/duration.ts';
import type { Watchdog } from '../setup.ts';
import { PULSE_MS, type Pulse } from './pulse.ts';

/** Loading a framework is slow, and is no run. */
const LOADING_MS = 60_000;
/** Beside its heap, a thread needs room for code and for the young generation. */
const OVERHEAD_MB = 512;

export const outOfMemory = ({ memoryMb }: Watchdog): string =>
  `The watchdog stopped a run that needed more than ${memoryMb} MB of memory (--max-memory).`;

/**
 * Calls `stop` if the job's thread takes no break, or if memory outside the heap runs away. A long, healthy run
 * keeps its pulse. Time is counted in looks, so that a suspended machine raises no alarm.
 */
export function watch(
  pulse: Pulse,
  limits: Watchdog,
  threads: number,
  stop: (cause: string) => void,
): () => void {
  const mostBytes = process.memoryUsage.rss() + threads * (limits.memoryMb + OVERHEAD_MB) * 2 ** 20;
  let [beats, run] = [pulse.beats, pulse.run];
  let [loadingMs, silentMs] = [0, 0];
  const timer = setInterval(() => {
    const sameRun = run === pulse.run;
    if (!pulse.isReady) loadingMs += PULSE_MS;
    silentMs = pulse.isReady && beats === pulse.beats ? silentMs + PULSE_MS : 0;
    [beats, run] = [pulse.beats, pulse.run];
    if (loadingMs >= Math.max(LOADING_MS, limits.spinMs))
      stop(`The watchdog stopped it after ${formatDuration(loadingMs)}.`);
    else if (silentMs >= limits.spinMs)
      stop(
        `The watchdog stopped a run that spun for ${formatDuration(limits.spinMs)} of real time without yielding (--watchdog).`,
      );
    else if (sameRun && process.memoryUsage.rss() > mostBytes) stop(outOfMemory(limits));
  }, PULSE_MS);
  return () => clearInterval(timer);
}
