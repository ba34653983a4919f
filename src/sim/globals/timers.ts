import nodeTimers from 'node:timers';
import { active } from '../active.ts';
import { timerMs } from '../events.ts';
import { type Callback, Timeout } from './timeout.ts';

export const realTimers = { ...nodeTimers };

function clear(handle: unknown, clearReal: (handle: never) => void): void {
  if (handle instanceof Timeout) handle.close();
  else {
    const timer =
      active.timeline && typeof handle !== 'object' && Timeout.find(active.timeline, Number(handle));
    if (timer) timer.close();
    else clearReal(handle as never);
  }
}

/**
 * These never change, and look for their run at each call, so a module that keeps one stays correct.
 * A callback that is no function goes to the real timer, for Node's own error.
 */
export const timers = {
  setTimeout(callback: Callback, ms?: number, ...args: unknown[]) {
    const { timeline } = active;
    if (!timeline || typeof callback !== 'function') return realTimers.setTimeout(callback, ms, ...args);
    return new Timeout(timeline, 'setTimeout', timerMs(ms), callback, args);
  },
  setInterval(callback: Callback, ms?: number, ...args: unknown[]) {
    const { timeline } = active;
    if (!timeline || typeof callback !== 'function') return realTimers.setInterval(callback, ms, ...args);
    return new Timeout(timeline, 'setInterval', timerMs(ms), callback, args);
  },
  setImmediate(callback: Callback, ...args: unknown[]) {
    const { timeline } = active;
    if (!timeline || typeof callback !== 'function') return realTimers.setImmediate(callback, ...args);
    return new Timeout(timeline, 'setImmediate', 0, callback, args);
  },
  clearTimeout: (handle: unknown) => clear(handle, realTimers.clearTimeout),
  clearInterval: (handle: unknown) => clear(handle, realTimers.clearInterval),
  clearImmediate: (handle: unknown) => clear(handle, realTimers.clearImmediate),
};
