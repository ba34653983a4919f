export type Timer = ReturnType<typeof setTimeout> | undefined;

/** Monotonic, so that setting the system clock moves no deadline. */
export const nowMs = (): number => Math.round(performance.now());

/** A timer, or none for a bound that is off. */
export function after(delayMs: number | null, fire: () => void): Timer {
  return delayMs === null ? undefined : setTimeout(fire, delayMs);
}
