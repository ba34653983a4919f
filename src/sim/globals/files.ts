import fs from 'node:fs';
import { active } from '../active.ts';
import { errand, waitForMethods } from '../errands.ts';
import { excuse } from '../leaks.ts';
import { patch, type Undo } from './patch.ts';

type Native = (...args: unknown[]) => unknown;

interface Request {
  oncomplete: Native;
  /** The first request of a `readFile` has this. */
  context?: { callback: Native };
}

/** The native half of `node:fs`. An asynchronous call is one that is given a request, or the symbol. */
interface Binding {
  kUsePromises: symbol;
  FSReqCallback: new () => Request;
  FileHandle: { prototype: { close: Native } };
}

function findBinding(): Binding | undefined {
  try {
    return (process as unknown as { binding(name: string): Binding }).binding('fs');
  } catch {
    // Node's permission model forbids it. Files are then reported as leaks.
    return undefined;
  }
}

/** Every `stat` writes its numbers to one array, which the next would overwrite. */
const keep = (value: unknown): unknown =>
  value instanceof Float64Array || value instanceof BigInt64Array ? value.slice() : value;

/** A `readFile` is one errand, since its later steps use what the binding held when it was first called. */
function withCallback(request: Request, start: () => unknown): void {
  const [owner, name] = request.context ? [request.context, 'callback'] : [request, 'oncomplete'];
  const done: Native = Reflect.get(owner, name);
  excuse(request);
  const work = () =>
    new Promise((resolve) => {
      Reflect.set(owner, name, (...outcome: unknown[]) => resolve(outcome.map(keep)));
      start();
    });
  (errand(work) as Promise<unknown[]>).then(
    (outcome) => done.apply(owner, outcome),
    (error) => done.call(owner, error),
  );
}

function asErrand(native: Native, { kUsePromises, FSReqCallback }: Binding): Native {
  return function (this: unknown, ...args) {
    if (!active.timeline) return native.apply(this, args);
    const start = () => native.apply(this, args);
    if (args.includes(kUsePromises)) return errand(start);
    const request = args.find((arg) => arg instanceof FSReqCallback);
    return request ? withCallback(request, start) : start();
  };
}

/** A folder is listed through a binding that cannot be reached, so in a run it is listed synchronously. */
function listAtOnce(undo: Undo): void {
  const { opendir } = fs.promises;
  patch(undo, fs.promises, {
    async opendir(...args: Parameters<typeof opendir>) {
      if (!active.timeline) return opendir(...args);
      const dir = fs.opendirSync(...args);
      return Object.assign(dir, {
        read: async () => dir.readSync(),
        close: async () => dir.closeSync(),
        async *[Symbol.asyncIterator]() {
          try {
            for (let entry = dir.readSync(); entry; entry = dir.readSync()) yield entry;
          } finally {
            dir.closeSync();
          }
        },
      });
    },
  });
}

/**
 * Makes each asynchronous call to the file system an errand. The binding is the one place that they all pass:
 * promises, callbacks, streams, and the functions that a library took from `node:fs` as it loaded.
 */
export function waitForFiles(undo: Undo): void {
  const binding = findBinding();
  if (!binding) return;
  for (const [name, native] of Object.entries(binding)) {
    if (typeof native === 'function' && /^[a-z]/.test(name))
      patch(undo, binding, { [name]: asErrand(native, binding) });
  }
  waitForMethods(undo, binding.FileHandle.prototype, ['close']);
  waitForMethods(undo, fs.promises, ['cp']);
  listAtOnce(undo);
}
