import type { Call, History, Leg, Moment, Operation } from '../history/history.ts';

export type StopOf = (call: Call, until: Moment) => Moment | undefined;

/** Finds the stop that ended all of a call's work. Work that went on, or kept its round from ending, has none. */
export function stopFinder(history: History, legs: ReadonlyMap<number | null, Leg>): StopOf {
  const { calls, modelCalls, rounds, stops, interrupts = [] } = history;
  const moments = [...stops, ...interrupts].sort((a, b) => a.step - b.step);

  function isOverBy(call: Call, stop: Moment): boolean {
    const isOver = ({ aborted, ended }: Operation) => ((aborted ?? ended)?.ms ?? Infinity) <= stop.ms;
    const turns = legs.get(call.id)?.modelCalls.flatMap((id) => modelCalls[id] ?? []) ?? [];
    return (
      [call.launch ?? [], call.runs, call.asks ?? [], turns].flat().every(isOver) &&
      turns.every((turn) => turn.calls.every((id) => isOverBy(calls[id] as Call, stop)))
    );
  }

  return (call, until) => {
    if (rounds.at(-1)?.outcome === 'hung') return undefined;
    return moments.find(
      (stop) => stop.step > call.issued.step && stop.step <= until.step && isOverBy(call, stop),
    );
  };
}
