import asyncHooks from 'node:async_hooks';
import { active } from './active.ts';
import { callSite } from './call-site.ts';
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

/** Notes each real timer and piece of I/O that the run's code starts. Returns the function that stops. */
export function watchLeaks(progress: Progress): () => void {
  const { leaks } = progress;
  const hook = asyncHooks.createHook({
    init(_id, type) {
      if (type === 'PROMISE' || active.timeline?.progress !== progress || leaks.length >= MAX_LEAKS) return;
      const what = describe(type);
      if (!what) return;
      const leak = `${what} from ${callSite(new Error()) ?? "Node's own code"}`;
      if (!leaks.includes(leak)) leaks.push(leak);
    },
  });
  hook.enable();
  return () => hook.disable();
}
