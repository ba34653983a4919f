/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Runs `work` with a signal that aborts with `outer` or after `ms`. Either one ends the wait too. */
export async function withTimeout<T>(
  what: string,
  ms: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
) {
  outer.throwIfAborted();
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(new Error(`${what} timed out.`)), ms);
  const signal = AbortSignal.any([outer, clock.signal]);
  try {
    return await untilAborted(signal, work(signal));
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for `ms`, or until `early` settles. Rejects if `signal` aborts. */
export async function pause(ms: number, signal: AbortSignal, early?: Promise<unknown>): Promise<void> {
  let alarm: NodeJS.Timeout | undefined;
  const rung = new Promise((resolve) => (alarm = setTimeout(resolve, ms)));
  await untilAborted(signal, early ? Promise.race([early, rung]) : rung).finally(() => clearTimeout(alarm));
}
