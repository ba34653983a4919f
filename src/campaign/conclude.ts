import type { InvariantName } from '../invariants/verdict.ts';
import { RESULT_FORMAT, type Result } from './result.ts';
import { nameOf, type Setup } from './setup.ts';

interface Findings {
  failed: boolean;
  /** Something could not be judged, or was never run. */
  incomplete: boolean;
  /** How many runs put an invariant to the test, and how many of them failed it. */
  counts: Record<InvariantName, { exercised: number; failed: number }>;
}

/** The part of a result that `run`, `check` and `merge` share. Where nothing was judged, it is never `ok`. */
export function conclude(
  { target, without, seed, allowed }: Setup,
  { failed, incomplete, counts }: Findings,
) {
  const judgedAny = Object.values(counts).some(({ exercised }) => exercised > 0);
  const verdict: Result['verdict'] = failed ? 'failed' : incomplete || !judgedAny ? 'unjudged' : 'held';
  return {
    format: RESULT_FORMAT,
    target: nameOf(target),
    without,
    ok: verdict === 'held',
    verdict,
    seed,
    allowed,
    allowedButGone: allowed.filter((name) => counts[name].exercised > 0 && counts[name].failed === 0),
  } as const;
}
