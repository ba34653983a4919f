import type { Progress } from '../campaign/sweep.ts';

const BAR_WIDTH = 20;
const FIRST_LINE_MS = 2000;
const LINE_PERIOD_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

type Stream = Pick<NodeJS.WriteStream, 'write'> & Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'columns'>>;

/** A bar on a terminal, and now and then a plain line in a log. */
export function progressOn(stream: Stream, env = process.env) {
  const redraws = stream.isTTY && !env.CI && env.TERM !== 'dumb';
  let nextLineMs = FIRST_LINE_MS;

  function show({ seed, runs, share, failed, elapsedMs }: Progress): void {
    const rate = Math.round((runs / elapsedMs) * 1000).toLocaleString('en');
    const failing = failed > 0 ? `, ${failed} ${failed === 1 ? 'invariant' : 'invariants'} failing` : '';
    const text = `${Math.floor(share * 100)}% seed ${seed}: ${runs.toLocaleString('en')} ${runs === 1 ? 'run' : 'runs'}, ${rate} a second${failing}`;
    if (redraws) {
      const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      stream.write(CLEAR_LINE + `${bar} ${text}`.slice(0, (stream.columns || 80) - 1));
    } else if (elapsedMs >= nextLineMs) {
      nextLineMs = elapsedMs + LINE_PERIOD_MS;
      stream.write(`${text}\n`);
    }
  }

  function clear(): void {
    if (redraws) stream.write(CLEAR_LINE);
  }

  return { show, clear };
}
