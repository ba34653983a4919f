import asyncHooks, { AsyncResource, type HookCallbacks } from 'node:async_hooks';
import { active } from './active.ts';
import { callSite, captureStack, frames, type Stack } from './call-site.ts';
import type { Progress } from './progress.ts';

const { asyncWrapProviders } = asyncHooks as unknown as { asyncWrapProviders: Record<string, number> };
/** Promises, what printing makes, and what only goes with a resource that is reported anyway. */
const HARMLESS = new Set(['PROMISE', 'TTYWRAP', 'PIPEWRAP', 'SIGNALWRAP', 'WRITEWRAP', 'FILEHANDLE']);
const MAX_LEAKS = 10;

function describe(type: string): string | undefined {
  if (type === 'Timeout' || type === 'Immediate') return `a real timer (${type})`;
  if (!(type in asyncWrapProviders) || HARMLESS.has(type)) return undefined;
  return `real I/O (${type})`;
}

/** Node's crypto and zlib make the same resources for work that is over before the call returns. */
function isSynchronous(stack: Stack): boolean {
  return frames(stack)
    .slice(0, 5)
    .some((frame) => /(Sync|\bsyncBufferWrapper)\b.* \(node:(zlib|internal\/crypto)/.test(frame));
}

let lastAsyncId = 0;

/**
 * Whether any async resource was made since the last call. Every real timer and piece of I/O takes
 * Node's next async id and a promise takes none, so this clears most runs without the cost of a hook.
 */
export function madeAsyncResources(): boolean {
  const expected = lastAsyncId + 1;
  lastAsyncId = new AsyncResource('handback', { requireManualDestroy: true }).asyncId();
  return lastAsyncId !== expected;
}

/** Notes each real timer and piece of I/O that the run's code starts. Returns the function that stops. */
export function watchLeaks(progress: Progress): () => void {
  const { leaks } = progress;
  function init(_id: number, type: string): void {
    if (type === 'PROMISE' || active.timeline?.progress !== progress || leaks.length >= MAX_LEAKS) return;
    const what = describe(type);
    if (!what) return;
    const stack = captureStack(init);
    if (isSynchronous(stack)) return;
    const leak = `${what} from ${callSite(stack) ?? "Node's own code"}`;
    if (!leaks.includes(leak)) leaks.push(leak);
  }
  // Node 20 ignores `trackPromises`, and calls `init` for them too.
  const hook = asyncHooks.createHook({ init, trackPromises: false } as HookCallbacks).enable();
  return () => hook.disable();
}
