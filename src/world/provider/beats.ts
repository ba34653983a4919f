import type { ModelCall } from '../../history/history.ts';
import type { Cancellable } from '../../sim/engine.ts';
import type { Process } from '../host/process.ts';
import type { ProviderRequest } from '../target.ts';

const LONGEST_SILENCE_MS = 30_000;
const SHORTEST_SILENCE_MS = 100;
const HOUR_MS = 3_600_000;

export const BLANK = { text: ' ' };
const PIECE = { arguments: '"line",' };

/**
 * Updates with nothing in them, often enough that a stream never looks silent. Returns the way to stop them.
 * A stream with no end falls silent an hour after its last bound, so that a run in which nothing cuts it can end.
 */
export function beat(process: Process, modelCall: ModelCall, update: ProviderRequest['update']): () => void {
  const { sim, limits } = process.stage;
  const halfAllowedMs = Math.floor((limits.firstUpdateTimeout ?? Infinity) / 2);
  const everyMs = Math.max(SHORTEST_SILENCE_MS, Math.min(LONGEST_SILENCE_MS, halfAllowedMs));
  const isBlank = modelCall.fault === 'blanks';
  const untilMs =
    isBlank || modelCall.fault === 'keep-alive'
      ? sim.now + HOUR_MS + Math.max(4 * HOUR_MS, limits.timeout ?? 0, limits.thinkTimeout ?? 0)
      : Infinity;
  let next: Cancellable;
  const send = (): void => {
    if (modelCall.aborted || modelCall.ended || sim.now > untilMs) return;
    if (!isBlank) modelCall.heardMs = sim.now;
    next = sim.tick(everyMs, due);
    update?.(isBlank ? BLANK : modelCall.trickles && PIECE);
  };
  const due = (): void => process.whenAwake(send);
  next = sim.tick(everyMs, due);
  return () => next.cancel();
}
