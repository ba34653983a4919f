import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

export const MOST_NOTICES = 100;

/** A request shows only so many outcomes, and fewer where the context is full. The others stay unread. */
export function isFull({ history }: Facts, { notices, shortened, began, leg, firstTry }: ModelCall): boolean {
  if (!shortened) return notices.length >= MOST_NOTICES;
  const wasRefused = (turn: ModelCall): boolean =>
    turn.outcome === 'too-long' &&
    turn.leg === leg &&
    [turn.began.ms, turn.ended?.ms].includes((firstTry ?? began).ms);
  return notices.length > 0 || history.modelCalls.some(wasRefused);
}

/** An outcome or a message that was shown to a turn which then failed must be shown again, after a crash too. */
export function droppedNotice(facts: Facts, turns: ModelCall[]): Verdict | undefined {
  const { history, storage } = facts;
  for (const [index, turn] of turns.entries()) {
    const next = turns[index + 1];
    if (!next || isCommitted(turn) || isFull(facts, next)) continue;
    const shown = new Set([...next.notices.map(({ call }) => call), ...next.messages]);
    const id = [...turn.notices.map(({ call }) => call), ...turn.messages].find((each) => !shown.has(each));
    const call = history.calls[id ?? -1];
    if (!call) continue;
    const hasCrashed = storage.lifeAt(next.began) > storage.lifeAt(turn.began);
    if (hasCrashed && storage.lostWrites(call.child, next.began)) continue;
    const what = `The ${call.kind === 'send' ? 'message' : 'outcome'} of "${call.name}"`;
    return fail(
      next.began.ms,
      call,
      `${what} was lost with the failed turn of ${formatTime(turn.began.ms)}.`,
    );
  }
  return undefined;
}
