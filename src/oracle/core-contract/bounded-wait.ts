import { formatTime } from '../../history/clock.ts';
import type { Moment } from '../../history/history.ts';
import { fail, held, type Verdict } from '../verdict.ts';
import { type Deadline, deadlineOf, endDeadline } from './clauses/deadlines.ts';
import { idleLeg } from './clauses/progress.ts';
import type { Facts } from './facts.ts';

function overdue(facts: Facts, since: Moment, until: Moment | null, due: Deadline): string | undefined {
  if (!facts.isSteady(since, until)) return undefined;
  const { ended, capped } = facts.history;
  const reason = (): string => (due.ms < Infinity ? `, although ${due.says} at ${formatTime(due.ms)}` : '');
  if (until ? until.ms > due.ms : capped && ended.ms > due.ms) {
    const untilMs = (until ?? ended).ms;
    return `waited ${formatTime(untilMs - since.ms)}, until ${formatTime(untilMs)}${reason()}.`;
  }
  if (until || capped) return undefined;
  return `has waited since ${formatTime(since.ms)} and hangs, with nothing scheduled${reason()}.`;
}

/** A call settles as soon as it has a reason to, and no run is left pending with nothing scheduled. */
export function boundedWait(facts: Facts): Verdict {
  const { history } = facts;
  let worst: { dueMs: number; failure: Verdict } | undefined;
  for (const call of facts.calls) {
    const until = call.results[0]?.at ?? call.lost;
    // A leg may be ended between its model's reply and the calls of that reply, which are then never made.
    const isUnmade = !call.results[0] && call.ids.callId === undefined && call.runs.length === 0;
    if (isUnmade && facts.actorOf(call).call?.closings[0]?.at.ms === call.issued.ms) continue;
    const due = deadlineOf(facts, call);
    // The first wait to be overdue is the one to name or, of a chain that hangs, the deepest.
    if (worst && due.ms >= worst.dueMs && worst.dueMs < Infinity) continue;
    const wait = overdue(facts, call.issued, until, due);
    if (!wait) continue;
    const message = `The call "${call.name}" ${call.kind === 'delegate' || call.kind === 'tool' ? `to ${call.subject}` : `(${call.kind})`} ${wait}`;
    worst = { dueMs: due.ms, failure: fail(Math.min(due.ms, history.ended.ms), call, message) };
  }
  if (worst) return worst.failure;
  for (const work of facts.allWork) {
    const { round, call, name } = work;
    const crash = call && history.crashes.find(({ step }) => step > call.issued.step);
    const since = round?.began ?? call?.issued;
    if (!since || !work.accepted) continue;
    const until = round ? round.ended : (call?.closings[0]?.at ?? crash ?? null);
    const due = endDeadline(facts, work);
    const wait = overdue(facts, since, until, due);
    const who = round ? `In ${name} the user` : `The child of ${name}`;
    if (wait) return fail(Math.min(due.ms, history.ended.ms), call, `${who} ${wait}`);
  }
  return idleLeg(facts) ?? held(facts.deliveries.length > 0);
}
