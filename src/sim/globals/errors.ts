import type { EventEmitter } from 'node:events';
import { active } from '../active.ts';
import type { Undo } from './patch.ts';

const emitter: EventEmitter = process;

/** Gives a run its own stray errors. A test runner's listeners get only those that are not a run's. */
export function catchStrayErrors(undo: Undo): void {
  for (const event of ['unhandledRejection', 'uncaughtException']) {
    const others = emitter.rawListeners(event) as ((...args: unknown[]) => void)[];
    const listener = (error: unknown, origin: unknown) => {
      if (active.progress) active.progress.unhandled.push(error);
      else if (others.length > 0) for (const other of others) other.call(process, error, origin);
      else throw error;
    };
    emitter.removeAllListeners(event).on(event, listener);
    undo.push(() => {
      emitter.off(event, listener);
      for (const other of others.toReversed()) emitter.prependListener(event, other);
    });
  }
  // Without a listener, Node warns about each reported rejection that is handled later.
  const ignore = () => {};
  emitter.on('rejectionHandled', ignore);
  undo.push(() => emitter.off('rejectionHandled', ignore));
}
