import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** Under npm one Ctrl-C arrives twice: from the terminal, and passed on. */
const ECHO_SECONDS = 0.5;

/** The first Ctrl-C asks the work to end with what it has. The second ends the process. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopper = new AbortController();
  let firstAt: number | undefined;
  function interrupt(signal: NodeJS.Signals): void {
    if (firstAt === undefined) {
      firstAt = process.uptime();
      process.stderr.write(
        '\nStopping, to write what was found so far. Press Ctrl-C again to quit at once.\n',
      );
      stopper.abort();
    } else if (process.uptime() - firstAt > ECHO_SECONDS) process.exit(128 + constants.signals[signal]);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return work(stopper.signal);
}
