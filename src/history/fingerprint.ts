import { hash } from 'node:crypto';
import type { History } from './history.ts';

/** The same in any process and time zone. Probes and ties are how a run was made, not what happened in it. */
export function fingerprint({ rounds, modelCalls, calls, writes, stops, crashes, strays }: History): string {
  return hash('sha256', JSON.stringify([rounds, modelCalls, calls, writes, stops, crashes, strays])).slice(
    0,
    16,
  );
}
