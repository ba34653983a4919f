/** Work may ignore its signal, and the caller must not wait for it. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function withTimeout<T>(
  ms: number,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  parent.throwIfAborted();
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(new Error(`Timed out after ${ms / 1000} seconds.`)), ms);
  const signal = AbortSignal.any([parent, clock.signal]);
  try {
    return await untilAborted(signal, work(signal));
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for the work, but no longer than `ms`, and leaves it running. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  let patience: NodeJS.Timeout | undefined;
  await Promise.race([work, new Promise((resolve) => (patience = setTimeout(resolve, ms)))]);
  clearTimeout(patience);
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let pause: NodeJS.Timeout | undefined;
  const elapsed = new Promise<void>((resolve) => (pause = setTimeout(resolve, ms)));
  return untilAborted(signal, elapsed).finally(() => clearTimeout(pause));
}
