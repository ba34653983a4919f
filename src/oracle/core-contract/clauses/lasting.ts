import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

/** An earlier task needed no room of its own while it was the latest. */
const SLACK_CHARS = 400;

const messagesOf = ({ history }: Facts, { id }: ModelCall) =>
  (history.verbatim?.exchanges[id]?.messages ?? []).filter(
    ({ text }) => !text.startsWith('[Not from the user'),
  );

const jsonCharsOf = (messages: readonly unknown[]): number => JSON.stringify(messages).length;

/** The turns that a request holds from before its last have no more room than was left to them, after a restart too. */
export function undoneShortening(facts: Facts): Verdict | undefined {
  const { contextWindow, modelCalls } = facts.history;
  if (!contextWindow || modelCalls[0]?.viaClient) return undefined;
  for (const [thread, turns] of groupBy(modelCalls, (turn) => facts.actorOf(turn).thread)) {
    let roomChars = Infinity;
    let refused: ModelCall | undefined;
    for (const turn of turns) {
      const messages = messagesOf(facts, turn);
      const older = messages.slice(
        0,
        Math.max(
          0,
          messages.findLastIndex(({ role }) => role === 'assistant'),
        ),
      );
      const { ms } = turn.began;
      if (jsonCharsOf(older) > roomChars + SLACK_CHARS && !facts.storage.lostWrites(thread, turn.began))
        return fail(
          ms,
          undefined,
          `At ${formatTime(ms)} a request of ${turn.agent} held turns that had been left out.`,
        );
      // A shortening is kept only with a turn, and its room grows with what is added later.
      if (refused && facts.actorOf(refused) !== facts.actorOf(turn)) refused = undefined;
      if (isCommitted(turn))
        roomChars =
          (refused ? jsonCharsOf(messagesOf(facts, refused)) : roomChars) +
          jsonCharsOf(messages.slice(older.length));
      if (turn.outcome !== 'ignored') refused = turn.outcome === 'too-long' ? turn : undefined;
    }
  }
  return undefined;
}
