import { formatTime } from '../../../history/clock.ts';
import type { ModelCall } from '../../../history/history.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';

const IDS = /[\da-f]{8}-[\da-f-]{27}/g;

/** One request: the children that its note names as unread, and those whose results it holds. */
function partsOf({ history }: Facts, { id }: ModelCall) {
  const { messages = [], fresh = [] } = history.verbatim?.exchanges[id] ?? {};
  const line = /\nLeft out unread: .*/.exec(messages[0]?.text ?? '')?.[0] ?? '';
  const past = messages.filter(({ role, text }) => role !== 'user' || !fresh.includes(text));
  const childrenIn = (some: typeof messages): string[] =>
    some.flatMap(({ text }) => /^\{"status".*"childId":"([^"]+)"/.exec(text)?.[1] ?? []);
  return {
    named: line.match(IDS) ?? ([] as string[]),
    isCut: line.includes(' more, '),
    held: childrenIn(past),
    inLastTurn: childrenIn(past.slice(past.findLastIndex(({ role }) => role === 'assistant'))),
    hasTurn: past.some(({ role }) => role === 'assistant'),
  };
}

function falseNames(facts: Facts, refused: ModelCall, next: ModelCall): string | false {
  const [was, now] = [partsOf(facts, refused), partsOf(facts, next)];
  const added = now.named.filter((id) => !was.named.includes(id));
  if (added.some((id) => now.inLastTurn.includes(id))) return 'a result that it held';
  const openLegs = (id: string): Work[] =>
    facts.legs.filter(
      ({ call, accepted }) =>
        accepted &&
        call?.ids.childId === id &&
        call.issued.step < refused.began.step &&
        (call.closings[0]?.at.step ?? Infinity) > refused.began.step,
    );
  const isRunning = (id: string): boolean =>
    openLegs(id).some(({ causes }) => causes.every(({ at }) => at.ms > next.began.ms));
  if (added.some(isRunning)) return 'a child that was still running';
  if (!now.hasTurn || now.isCut) return false;
  const isRead = (id: string): boolean => was.held.includes(id) && openLegs(id).length === 0;
  if (was.named.some((id) => isRead(id) && now.named.includes(id)))
    return 'a result that had been read since';
  return was.named.some((id) => !was.held.includes(id) && !now.named.includes(id)) && 'too few results';
}

/** A new shortening names just the ended children whose results were left out unread, until they are read. */
export function falseUnreadNames(facts: Facts): Verdict | undefined {
  const { contextWindow, verbatim, modelCalls, crashes, drains } = facts.history;
  if (!contextWindow || !verbatim || crashes.length + drains.length > 0) return undefined;
  const latest = new Map<string, ModelCall>();
  for (const turn of modelCalls) {
    const work = `${turn.leg} ${turn.round}`;
    const before = latest.get(work);
    latest.set(work, turn);
    const problem = before?.outcome === 'too-long' && !turn.viaClient && falseNames(facts, before, turn);
    const { ms } = turn.began;
    if (problem)
      return fail(
        ms,
        undefined,
        `At ${formatTime(ms)} a request of ${turn.agent} named as unread ${problem}.`,
      );
  }
  return undefined;
}
