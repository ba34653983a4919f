import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';

const wasTurnedDown = ({ results: [result] }: Call): boolean =>
  result !== undefined && result.claim.status !== 'delivered' && result.claim.status !== 'unconfirmed';

/** A crash may lose the record that says that the child had ended first. */
const isKnownVoid = ({ storage }: Facts, send: Call, at: Moment): boolean =>
  wasTurnedDown(send) && !storage.lostWrites(send.child, at);

/** A message that its sender was told had not been delivered never turns up, on a later host either. */
export function ghostMessage(facts: Facts): Verdict | undefined {
  const { modelCalls, calls } = facts.history;
  for (const { messages, began } of modelCalls) {
    const ghost = calls[messages.find((id) => isKnownVoid(facts, calls[id] as Call, began)) ?? -1];
    if (ghost)
      return fail(
        began.ms,
        ghost,
        `At ${formatTime(began.ms)} the child was shown "${ghost.name}", which was not delivered.`,
      );
  }
  return undefined;
}

/** A later message may correct an earlier one, so a child is shown them in the order of their delivery. */
export function swappedMessages({ history: { modelCalls, calls } }: Facts): Verdict | undefined {
  const deliveredStep = (id: number): number => {
    const [result] = calls[id]?.results ?? [];
    return result?.claim.status === 'delivered' ? result.at.step : Infinity;
  };
  for (const { messages, began } of modelCalls) {
    const early = messages.find(
      (id, place) => deliveredStep(messages[place + 1] ?? -1) < (calls[id] as Call).issued.step,
    );
    const call = calls[early ?? -1];
    if (call)
      return fail(
        began.ms,
        call,
        `At ${formatTime(began.ms)} the child was shown "${call.name}" before an earlier message.`,
      );
  }
  return undefined;
}

/** A result counts each message that was delivered to its child and not read, and nothing that was not sent. */
export function falseUnreadCount(facts: Facts): Verdict | undefined {
  const { storage, history } = facts;
  const sends = facts.calls.filter(({ kind }) => kind === 'send');
  for (const { call, result, about } of facts.deliveries) {
    const { at, text, claim } = result;
    if (!about || (claim.status !== 'completed' && !claim.partial) || call.kind === 'cancel') continue;
    if (storage.lostWrites(about.thread, at) || text.includes('[Cut')) continue;
    const said = Number(/^It ended before reading (\d+) of/m.exec(text)?.[1] ?? 0);
    const readBy = (send: Call, ms: number): boolean =>
      history.modelCalls.some(
        (turn) => turn.messages.includes(send.id) && isCommitted(turn) && (turn.ended?.ms ?? Infinity) <= ms,
      );
    const own = sends.filter((send) => send.child === about.thread && send.issued.step < at.step);
    const most = own.filter((send) => !wasTurnedDown(send)).length;
    const least = own.filter(
      (send) =>
        send.results[0]?.claim.status === 'delivered' &&
        send.results[0].at.ms < at.ms &&
        !readBy(send, at.ms),
    ).length;
    if (said > most || said < least)
      return fail(
        at.ms,
        call,
        `At ${formatTime(at.ms)} the result of "${call.name}" counted ${said} unread messages.`,
      );
  }
  return undefined;
}
