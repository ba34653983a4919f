import type { TimerOptions } from 'node:timers';
import nodeTimerPromises from 'node:timers/promises';
import { promisify } from 'node:util';
import { active } from '../active.ts';
import { timers } from './timers.ts';

const real = { ...nodeTimerPromises };
// Touching AbortSignal now binds Node's own `timeout` to the real clock. It binds at first use, for good.
const realSignalTimeout = AbortSignal.timeout;

function abortError(signal: AbortSignal): Error {
  const error = new Error('The operation was aborted', { cause: signal.reason });
  return Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' });
}

function wait<T>(arm: (fire: () => void) => unknown, value: T, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(abortError(signal));
    const abort = () => {
      timers.clearTimeout(timer);
      reject(abortError(signal as AbortSignal));
    };
    const timer = arm(() => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    });
    signal?.addEventListener('abort', abort, { once: true });
  });
}

async function* beats<T>(ms: number | undefined, value: T, signal: AbortSignal | undefined) {
  let due = 0;
  let wake = () => {};
  const interval = timers.setInterval(() => {
    due++;
    wake();
  }, ms);
  const abort = () => {
    timers.clearInterval(interval);
    wake();
  };
  signal?.addEventListener('abort', abort, { once: true });
  try {
    while (!signal?.aborted) {
      if (due === 0) await new Promise<void>((resolve) => (wake = resolve));
      for (; due > 0; due--) yield value;
    }
    throw abortError(signal);
  } finally {
    timers.clearInterval(interval);
    signal?.removeEventListener('abort', abort);
  }
}

export const timerPromises = {
  setTimeout(ms?: number, value?: unknown, options?: TimerOptions) {
    if (!active.timeline) return real.setTimeout(ms, value, options);
    return wait((fire) => timers.setTimeout(fire, ms), value, options?.signal);
  },
  setImmediate(value?: unknown, options?: TimerOptions) {
    if (!active.timeline) return real.setImmediate(value, options);
    return wait(timers.setImmediate, value, options?.signal);
  },
  setInterval(ms?: number, value?: unknown, options?: TimerOptions) {
    return active.timeline ? beats(ms, value, options?.signal) : real.setInterval(ms, value, options);
  },
};

Object.assign(timers.setTimeout, { [promisify.custom]: timerPromises.setTimeout });
Object.assign(timers.setImmediate, { [promisify.custom]: timerPromises.setImmediate });

/** These go through whichever timers are installed, so they serve both drivers. */
export const schedulerMethods = {
  wait: (ms: number, options?: TimerOptions) => nodeTimerPromises.setTimeout(ms, undefined, options),
  yield: () => nodeTimerPromises.setImmediate(),
};

export function signalTimeout(ms: number): AbortSignal {
  // The real one also has the right error for a bad length.
  if (!active.progress || ms !== ms >>> 0) return realSignalTimeout.call(AbortSignal, ms);
  const controller = new AbortController();
  const abort = () =>
    controller.abort(new DOMException('The operation was aborted due to timeout', 'TimeoutError'));
  setTimeout(abort, ms).unref();
  return controller.signal;
}
