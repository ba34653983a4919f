import { formatTime } from '../../../history/clock.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { falseClaim } from '../honest-resume.ts';
import { obstaclesAt } from '../obstacles.ts';

/** What a list says of resuming each child is held to the same rule as a result's claim. */
export function falseListedClaim(facts: Facts): Verdict | undefined {
  for (const { call, result } of facts.deliveries) {
    const { at, claim } = result;
    if (!claim.children) continue;
    const rows = new Map(claim.children.map((row) => [row.childId, row]));
    for (const { call: first, thread, name } of facts.childrenOf(facts.actorOf(call).thread)) {
      const row = rows.get(first?.ids.childId ?? '');
      const problem = row && falseClaim(row, obstaclesAt(facts, thread, at));
      if (problem && (row.resumable || row.state !== 'running'))
        return fail(
          at.ms,
          call,
          `At ${formatTime(at.ms)} "${call.name}" listed the child of ${name} as ${problem}.`,
        );
    }
  }
  return undefined;
}
