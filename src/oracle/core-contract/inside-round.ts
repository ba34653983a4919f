import { formatTime } from '../../history/clock.ts';
import { startsLeg } from '../../history/facts.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { wrongLastTurn } from './clauses/last-turn.ts';
import { dueAt, type Facts } from './facts.ts';

/** No call of the top agent's waits on once only the reserve is left, and none issued then launches a child. */
export function insideRound(facts: Facts): Verdict {
  const { history } = facts;
  let exercised = false;
  for (const call of facts.calls) {
    if (call.kind === 'tool' || call.round === null) continue;
    const { name, issued } = call;
    const reserveMs = facts.reserveMs(facts.waiterOf(call));
    const stillWaitingMs = history.capped ? history.ended.ms : Infinity;
    const untilMs =
      (call.results[0]?.at ?? call.lost ?? facts.actorOf(call).round?.ended)?.ms ?? stillWaitingMs;
    if (untilMs < reserveMs || reserveMs === Infinity) continue;
    if (!facts.isSteady(issued, dueAt(untilMs))) continue;
    exercised = true;
    const since = `only the reserve had been left since ${formatTime(reserveMs)}`;
    if (issued.ms >= reserveMs && startsLeg(call) && facts.subjectOf(call)?.accepted) {
      const cut =
        untilMs < Infinity
          ? ` It waited ${formatTime(untilMs - issued.ms)}, until ${formatTime(untilMs)}.`
          : '';
      return fail(
        issued.ms,
        call,
        `"${name}" launched a child at ${formatTime(issued.ms)}, although ${since}.${cut}`,
      );
    }
    if (untilMs > Math.max(reserveMs, issued.ms)) {
      const until = untilMs < Infinity ? `until ${formatTime(untilMs)}` : 'for ever';
      return fail(Math.max(reserveMs, issued.ms), call, `"${name}" waited ${until}, although ${since}.`);
    }
  }
  return wrongLastTurn(facts) ?? held(exercised);
}
