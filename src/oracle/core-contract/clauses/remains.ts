import type { ModelCall } from '../../../history/history.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Delivery, Facts, Work } from '../facts.ts';

/** Why a result is wrong about the children that its leg left running. */
export function falseLeftChildren(facts: Facts, { about, result: { claim } }: Delivery): string | undefined {
  const end = about?.end;
  if (
    !about ||
    !end ||
    claim.reason === 'interrupted' ||
    about.causes.some((cause) => cause !== end && cause.at.ms <= end.at.ms)
  )
    return undefined;
  const below = facts.legsUnder(about);
  const most = below.filter(({ call }) => {
    const [closing] = call?.closings ?? [];
    return !closing || (closing.status === 'cancelled' && closing.at.ms >= end.at.ms);
  }).length;
  const wasRunning = ({ call, causes }: Work): boolean =>
    (call?.closings[0]?.at.step ?? Infinity) > end.at.step &&
    causes.every(({ at, status }) => at.ms > end.at.ms || (at.ms === end.at.ms && status === 'cancelled'));
  const least = below.filter(wasRunning).length;
  const said = claim.cancelledChildren ?? 0;
  const isSure =
    end.natural && facts.storage.lifeAt(end.at) === facts.storage.lifeAt(about.call?.issued ?? end.at);
  return said > most || (isSure && said < least)
    ? `it said that ${said} of its children had been cut off`
    : undefined;
}

/** What else a result had to hold or mention: the text of earlier turns, or the tail of what the tools found. */
export function lostRemains(facts: Facts, { about, call, late, result }: Delivery): string | undefined {
  const { claim, markers, at } = result;
  const room = facts.history.limits.maxResultChars ?? Infinity;
  if (
    !about?.leg ||
    (!late && (call.offset !== null || call.earlier)) ||
    facts.storage.lostWrites(about.thread, at)
  )
    return undefined;
  const hasText = (turn: ModelCall): boolean => isCommitted(turn) && turn.text.trim() !== '';
  const last = about.modelCalls.at(-1);
  const isSummed = claim.status === 'budget_exhausted' && last?.wrapUp && !last.aborted && hasText(last);
  const owesEarlier = (claim.status === 'completed' || isSummed) && !last?.viaClient;
  if (owesEarlier && !claim.earlierChars && about.modelCalls.slice(0, -1).some(hasText))
    return 'earlier text';
  if (claim.status === 'completed') return undefined;
  // A call that is asked about again after a restart may end after those that follow it.
  const effects = markers.filter(({ kind, id }) => kind === 'effect' && !facts.history.calls[id]?.asks);
  const hasRead = about.calls.some(({ reads }) => reads);
  if (!hasRead && effects.some(({ id }, index) => id < (effects[index - 1]?.id ?? 0)))
    return 'findings, in their order';
  const found = about.calls
    .toSorted((a, b) => a.id - b.id)
    .findLast(({ kind, results }) => kind === 'tool' && results[0]?.claim.status === 'completed');
  const isPlain = found && !found.size && !found.returns && !found.reads && room >= 1_000 && !claim.truncated;
  // A call that was put to a person again after a restart belongs to the leg that made it.
  if (!isPlain || (found.turn ?? 0) < (about.modelCalls[0]?.id ?? Infinity) || claim.partial === undefined)
    return undefined;
  return markers.some(({ kind, id }) => kind === 'effect' && id === found.id) ? undefined : 'findings';
}
