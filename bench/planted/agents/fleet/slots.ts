import { untilAborted } from './signals.js';

/** Lets a fixed number of tasks run at once. The others wait in order. */
export class Slots {
  private readonly waiting = new Set<() => void>();
  constructor(private free: number) {}

  async use<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    await this.take(signal);
    try {
      signal.throwIfAborted();
      return await work();
    } finally {
      this.release();
    }
  }

  private async take(signal: AbortSignal): Promise<void> {
    if (this.free > 0) return void this.free--;
    let wake = () => {};
    const turn = new Promise<void>((resolve) => {
      wake = resolve;
      this.waiting.add(wake);
    });
    await untilAborted(signal, turn).catch((error: unknown) => {
      // If the slot came together with the abort, pass it on.
      if (!this.waiting.delete(wake)) this.release();
      throw error;
    });
  }

  private release(): void {
    const [next] = this.waiting;
    if (!next) return void this.free++;
    this.waiting.delete(next);
    next();
  }
}
