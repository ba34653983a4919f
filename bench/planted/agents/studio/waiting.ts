/** Ends the wait on an abort, even if the work ignores its signal. */
export function untilAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function within<T>(ms: number, parent: AbortSignal, work: (signal: AbortSignal) => Promise<T>) {
  parent.throwIfAborted();
  const own = new AbortController();
  const timer = setTimeout(() => own.abort(new Error('It timed out.')), ms);
  const signal = AbortSignal.any([parent, own.signal]);
  try {
    return await untilAborted(signal, work(signal));
  } finally {
    clearTimeout(timer);
  }
}

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout;
  const elapsed = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)));
  return untilAborted(signal, elapsed).finally(() => clearTimeout(timer));
}

export type Slots = ReturnType<typeof createSlots>;

export function createSlots(size: number) {
  let free = size;
  const queue: (() => void)[] = [];

  function release() {
    const next = queue.shift();
    if (next) next();
    else free++;
  }

  return async function inSlot<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const turn = new Promise<void>((resolve) => {
      if (free === 0) return void queue.push(resolve);
      free--;
      resolve();
    });
    try {
      await untilAborted(signal, turn);
      return await work();
    } finally {
      // A caller that gave up in the queue passes its slot on when that arrives.
      void turn.then(release);
    }
  };
}
