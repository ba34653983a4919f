/** Ends the wait on abort, even if the work ignores its signal. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** A signal that aborts with its parent, or once the time is up. */
export function deadline(parent: AbortSignal, ms: number, what: string) {
  const own = new AbortController();
  const timer = setTimeout(() => own.abort(new Error(`${what} timed out.`)), ms);
  return { signal: AbortSignal.any([parent, own.signal]), clear: () => clearTimeout(timer) };
}

export async function within<T>(
  parent: AbortSignal,
  ms: number,
  what: string,
  work: (signal: AbortSignal) => Promise<T>,
) {
  parent.throwIfAborted();
  const limit = deadline(parent, ms, what);
  try {
    return await untilAborted(limit.signal, work(limit.signal));
  } finally {
    limit.clear();
  }
}

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout;
  const elapsed = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  return untilAborted(signal, elapsed).finally(() => clearTimeout(timer));
}

export function countdown(ms: number, onEnd: () => void) {
  let timer = setTimeout(onEnd, ms);
  const clear = () => clearTimeout(timer);
  function restart() {
    clear();
    timer = setTimeout(onEnd, ms);
  }
  return { clear, restart };
}
