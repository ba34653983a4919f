export type Timer = ReturnType<typeof setTimeout> | undefined;

/** Monotonic, so that setting the system clock moves no deadline. */
export const nowMs = (): number => Math.round(performance.now());

/** A timer, or none for a bound that is off. */
export function after(delayMs: number | null, fire: () => void): Timer {
  return delayMs === null || delayMs === Infinity ? undefined : setTimeout(fire, delayMs);
}

const SLICES = 5;
const LONGEST_SLICE_MS = 5 * 60_000;
/** A timer that fires this late was held up by a freeze. */
const FROZEN_MS = 1_000;
/** Enough to read what came during a freeze. More could make a bound later than the freeze was long. */
const CATCH_UP_MS = 1_000;

/**
 * A timer that counts only time in which the process ran. After a freeze, timers fire before the answers that
 * came meanwhile are read. So it runs in slices: a freeze costs one of them at most, and a moment is left after it.
 */
export class Countdown {
  private readonly sliceMs: number;
  private readonly fire: () => void;
  /** As the running slice began. Infinite once it is cancelled, and for a bound that is off. */
  private restMs: number;
  private sinceMs = 0;
  private timer: Timer;

  constructor(delayMs: number | null, fire: () => void) {
    this.restMs = delayMs ?? Infinity;
    this.sliceMs = Math.min(Math.ceil(this.restMs / SLICES), LONGEST_SLICE_MS);
    this.fire = fire;
    this.arm();
  }

  get leftMs(): number {
    return this.timer ? this.restMs - Math.min(nowMs() - this.sinceMs, this.dueMs) : this.restMs;
  }

  /** Stands still while it is held, unless it is due already. */
  hold(held: boolean): void {
    if (!held) return this.timer ? undefined : this.arm();
    const { leftMs } = this;
    if (leftMs <= 0) return;
    this.restMs = leftMs;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  cancel(): void {
    this.restMs = Infinity;
    clearTimeout(this.timer);
  }

  private get dueMs(): number {
    return Math.min(this.restMs, this.sliceMs);
  }

  private arm(): void {
    if (this.restMs === Infinity) return;
    this.sinceMs = nowMs();
    this.timer = setTimeout(() => this.endSlice(), this.dueMs);
  }

  private endSlice(): void {
    const { dueMs } = this;
    const wasFrozen = nowMs() - this.sinceMs - dueMs > Math.min(this.sliceMs, FROZEN_MS);
    this.restMs -= dueMs;
    if (wasFrozen && this.restMs === 0) this.restMs = Math.min(CATCH_UP_MS, Math.floor(dueMs / 2));
    if (this.restMs > 0) return this.arm();
    this.cancel();
    this.fire();
  }
}

export const LATE: unique symbol = Symbol('late');

/** What a host's code returned or promised, or `LATE`. */
export function within<T>(delayMs: number | null, answer: T | PromiseLike<T>): Promise<T | typeof LATE> {
  if (typeof Object(answer).then !== 'function') return Promise.resolve(answer);
  return new Promise((resolve, reject) => {
    const countdown = new Countdown(delayMs, () => resolve(LATE));
    Promise.resolve(answer)
      .then(resolve, reject)
      .then(() => countdown.cancel());
  });
}
