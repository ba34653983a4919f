import { goesOn, type History } from './history.ts';
import { wasRefused } from './summary.ts';
import { isByHost } from './work.ts';

/** The names of the calls whose child ended by itself, with an outcome that no model and no user was shown. */
export function unseenOutcomes({ legs, calls, modelCalls, rounds }: History): string[] {
  const seen = new Set<number | null | undefined>();
  for (const turn of modelCalls) if (!wasRefused(turn)) for (const { call } of turn.notices) seen.add(call);
  for (const { answer } of rounds)
    for (const { kind, id } of answer) if (kind === 'text') seen.add(modelCalls[id]?.leg);
  const latestLeg = new Map<number | null, number>();
  const started = new Set(legs.map(({ call }) => call));
  for (const call of calls) {
    const { id, kind, child, results } = call;
    const shown = call.shown ?? (isByHost(call) && results[0]);
    if (started.has(id)) latestLeg.set(child, id);
    const isReceipt = results[0] && goesOn(results[0].claim);
    if (shown && !isReceipt && kind !== 'send') seen.add(kind === 'resume' ? id : latestLeg.get(child));
  }
  return legs.flatMap(({ call, modelCalls: turns }) => {
    const last = modelCalls[turns.at(-1) ?? -1];
    const hasEnded = last?.ended && !last.aborted && last.outcome !== 'calls' && last.outcome !== 'crashed';
    return hasEnded && !seen.has(call) ? (calls[call]?.name ?? []) : [];
  });
}
