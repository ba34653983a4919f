import type { History } from '../history/history.ts';
import type { Stage } from './stage.ts';

/** A stop between two rounds, for a target that has no way to hear one, and whose children worked on. */
const isUnheard = ({ target, rounds, modelCalls }: History, ms: number): boolean =>
  !target.hasStop &&
  !rounds.some(({ began, ended }) => began.ms <= ms && ms <= (ended?.ms ?? Infinity)) &&
  modelCalls.some(({ leg, ended }) => leg !== null && (ended?.ms ?? Infinity) > ms);

export const BATCH = 'a call with several tasks';

/** A turn had tasks enough for a tool that takes a list, and each was given a call of its own. */
const isNeverBatched = ({ calls }: History): boolean =>
  calls.every(({ batch = 1 }) => batch === 1) &&
  calls.some(({ batch, turn }, id) => batch && calls[id - 1]?.batch && calls[id - 1]?.turn === turn);

/** The keys of the trouble that the scenario asks for, and that the run never came to. */
export function missedTrouble({ scenario, history, struck, scripted }: Stage): string[] {
  const missed: string[] = [];
  for (const key of ['outages', 'damage'] as const) {
    for (const [place, trouble] of scenario.store?.[key]?.entries() ?? [])
      if (!struck.has(trouble)) missed.push(`store.${key}[${place}]`);
  }
  for (const [place, event] of scenario.events?.entries() ?? [])
    if (
      (event.do === 'resume' && !struck.has(event)) ||
      (event.do === 'stop' && isUnheard(history, event.at))
    )
      missed.push(`events[${place}]`);
  for (const [place, stop] of scenario.host?.stops?.entries() ?? [])
    if (!struck.has(stop)) missed.push(`host.stops[${place}]`);
  if (scenario.store?.upgraded && history.crashes.length + history.drains.length === 0)
    missed.push('store.upgraded');
  if (isNeverBatched(history)) missed.push(BATCH);
  const issued = new Set(scripted);
  for (const { id, script } of scenario.agents) {
    for (const [index, turn] of script.entries()) {
      if (turn.fault && !struck.has(turn)) missed.push(`${id}.script[${index}].fault`);
      for (const [place, call] of turn.calls?.entries() ?? []) {
        const key = call.fault ? 'fault' : call.start?.fault && 'start.fault';
        if (key && !issued.has(call)) missed.push(`${id}.script[${index}].calls[${place}].${key}`);
      }
    }
  }
  return missed;
}
