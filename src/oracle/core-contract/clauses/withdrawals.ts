import { formatTime } from '../../../history/clock.ts';
import { releasedMs } from '../../../history/work.ts';
import { agentOf } from '../../clause.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** A request for approval is withdrawn when the round or leg that made it ends. */
export function staleRequest({ history, allWork }: Facts): Verdict | undefined {
  for (const work of history.freezes.length === 0 ? allWork : []) {
    const over = work.round?.ended ?? work.call?.closings[0]?.at;
    if (!over) continue;
    const call = work.calls.find(({ asks }) =>
      asks?.some((ask) => ask.began.step < over.step && releasedMs(ask) > over.ms),
    );
    if (!call) continue;
    const ended = `At ${formatTime(over.ms)} ${agentOf(work)} had ended`;
    return fail(over.ms, call, `${ended}, and a person was still asked about "${call.name}".`);
  }
  return undefined;
}
