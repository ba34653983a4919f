import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** What the note on the messages that are left out may add to a request. */
const NOTE_TOKENS = 250;

/** Each try about halves what is beside the task, and the first may take away only what the model has read. */
const mostRefusals = ({ inputTokens }: ModelCall): number => 2 + Math.log2(inputTokens / 25);

function badStep(
  refused: ModelCall,
  next: ModelCall,
  first: ModelCall,
  refusals: number,
): string | undefined {
  const hasNews = next.notices.length > 0 || refused.summary !== undefined;
  if (next.inputTokens > refused.inputTokens + NOTE_TOKENS && !hasNews) return 'made longer';
  return refusals > mostRefusals(first) ? `refused ${refusals} times` : undefined;
}

/** A request that is refused as too long is made shorter in few steps. */
export function badShortening({ history, storage }: Facts): Verdict | undefined {
  if (!history.contextWindow) return undefined;
  // The next host starts again from the whole request.
  const keyOf = ({ leg, round, began }: ModelCall): string => `${leg} ${round} ${storage.hostAt(began)}`;
  for (const turns of groupBy(history.modelCalls, keyOf).values()) {
    let from = 0;
    for (const [index, refused] of turns.entries()) {
      const next = turns[index + 1];
      if (refused.outcome !== 'too-long' || refused.viaClient) from = index + 1;
      if (from > index || !next) continue;
      const problem = badStep(refused, next, turns[from] as ModelCall, index + 1 - from);
      const { ms } = next.began;
      if (problem)
        return fail(
          ms,
          undefined,
          `At ${formatTime(ms)} a request of ${next.agent} that was too long was ${problem}.`,
        );
    }
  }
  return undefined;
}
