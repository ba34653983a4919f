const [BEATS, READY, RUN, INTERRUPTED] = [0, 1, 2, 3];

export const PULSE_MS = 100;

/** Memory that a job shares with the main thread, which works while the job's thread is stuck. */
export class Pulse {
  readonly buffer: SharedArrayBuffer;
  private readonly cells: Float64Array;

  constructor(buffer = new SharedArrayBuffer(4 * Float64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.cells = new Float64Array(buffer);
  }

  readonly beat = (): void => {
    this.cells[BEATS] = this.beats + 1;
  };

  readonly ready = (): void => {
    this.cells[READY] = 1;
  };

  readonly enter = (run: number): void => {
    this.cells[RUN] = run + 1;
    this.beat();
  };

  readonly interrupt = (): void => {
    this.cells[INTERRUPTED] = 1;
  };

  readonly interrupted = (): boolean => this.cells[INTERRUPTED] === 1;

  get beats(): number {
    return this.cells[BEATS] as number;
  }

  get isReady(): boolean {
    return this.cells[READY] === 1;
  }

  get run(): number | undefined {
    const stored = this.cells[RUN] as number;
    return stored === 0 ? undefined : stored - 1;
  }
}
