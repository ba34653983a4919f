import { untilAborted } from './abort.js';

/** Runs at most `size` pieces of work at once, and the rest in order of arrival. */
export class Pool {
  private free: number;
  private readonly queue = new Set<() => void>();

  constructor(size: number) {
    this.free = size;
  }

  async run<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    await this.acquire(signal);
    try {
      signal.throwIfAborted();
      return await work();
    } finally {
      this.release();
    }
  }

  private async acquire(signal: AbortSignal): Promise<void> {
    if (this.free > 0) {
      this.free--;
      return;
    }
    const { promise: granted, resolve: grant } = Promise.withResolvers<void>();
    this.queue.add(grant);
    try {
      await untilAborted(signal, granted);
    } catch (error) {
      // The slot may have been granted in the same instant as the abort.
      if (!this.queue.delete(grant)) this.release();
      throw error;
    }
  }

  private release(): void {
    const [next] = this.queue;
    if (next) {
      this.queue.delete(next);
      next();
    } else {
      this.free++;
    }
  }
}
