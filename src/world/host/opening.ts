import { describeError } from '../../core/text.ts';
import type { Process } from './process.ts';

/** A host that could not open the conversation waits this long before its second try, and twice as long each time. */
const FIRST_PAUSE_MS = 1_000;
/** By then the longest outage is over. */
const MOST_TRIES = 24;

/** Resolves when the host is to try again. Rejects unless the store has given it trouble. */
function pauseAfter(process: Process, error: unknown): Promise<void> {
  const { stage, log } = process;
  const { reads = [], verbatim } = stage.history;
  const { failedOpens } = log;
  if (!reads.some(({ host }) => verbatim?.hosts[host] === log) || failedOpens.length >= MOST_TRIES)
    return Promise.reject(error);
  return new Promise((resolve) => {
    if (!process.alive) return;
    const pauseMs = FIRST_PAUSE_MS * 2 ** failedOpens.length;
    failedOpens.push({
      at: stage.now(),
      message: describeError(error),
      heldClaim: log.claimed && !log.released,
    });
    stage.sim.tick(pauseMs, () => process.whenAwake(() => process.alive && resolve()));
  });
}

export function keepOpening<Opened>(process: Process, open: () => Promise<Opened>): Promise<Opened> {
  const mayFail = process.stage.scenario.store?.outages?.some(({ of = 'writes' }) => of !== 'writes');
  if (!mayFail) return open();
  return open().catch((error) => pauseAfter(process, error).then(() => keepOpening(process, open)));
}
