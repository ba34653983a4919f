import { formatTime } from '../history/clock.ts';
import type { Facts } from '../history/facts.ts';
import type { Call, Moment } from '../history/history.ts';
import { type Deadline, deadlineOf, endDeadline } from './deadlines.ts';
import { idleLeg } from './progress.ts';
import { fail, held, type Verdict } from './verdict.ts';

function overdue(
  facts: Facts,
  name: string,
  since: Moment,
  until: Moment | null,
  due: Deadline,
): string | undefined {
  const { ended, inconclusive } = facts.history;
  const reason = due.ms < Infinity ? `, although ${due.says} at ${formatTime(due.ms)}` : '';
  if (until ? until.ms > due.ms : inconclusive !== null && ended.ms > due.ms) {
    const untilMs = (until ?? ended).ms;
    return `${name} waited ${formatTime(untilMs - since.ms)}, until ${formatTime(untilMs)}${reason}.`;
  }
  if (until || inconclusive !== null) return undefined;
  return `${name} has waited since ${formatTime(since.ms)} and hangs, with nothing scheduled${reason}.`;
}

/** A result that was seen only in the next request may have waited for its siblings. */
function batchDeadline(facts: Facts, call: Call): Deadline {
  const { calls, modelCalls } = facts.history;
  const deadlines = (modelCalls[call.turn ?? -1]?.calls ?? []).map((id) =>
    deadlineOf(facts, calls[id] as Call),
  );
  return deadlines.reduce((latest, deadline) => (deadline.ms > latest.ms ? deadline : latest));
}

/** A call settles as soon as it has a reason to, and no run is left pending with nothing scheduled. */
export function boundedWait(facts: Facts): Verdict {
  const { history } = facts;
  // The deepest wait is the cause of those above it, so it is the one to name.
  for (let index = facts.calls.length - 1; index >= 0; index -= 1) {
    const call = facts.calls[index] as Call;
    const caller = facts.actorOf(call);
    const callerEnded = caller.round?.ended ?? caller.call?.results[0]?.at ?? null;
    const until = call.results[0]?.at ?? call.lost ?? (history.handsOver ? null : callerEnded);
    const due =
      call.settleTimeKnown && call.results[0] ? deadlineOf(facts, call) : batchDeadline(facts, call);
    const message = overdue(facts, `The call ${call.name}`, call.issued, until, due);
    if (message) return fail(Math.min(due.ms, history.ended.ms), call, message);
  }
  for (const stint of facts.stints) {
    const { round, call, name } = stint;
    const crash = call && history.crashes.find(({ step }) => step > call.issued.step);
    const since = round?.began ?? call?.issued;
    if (!since || (call && !(history.handsOver && stint.accepted))) continue;
    const until = round ? round.ended : (call?.closings[0]?.at ?? crash ?? null);
    const due = endDeadline(facts, stint);
    const message = overdue(facts, round ? `In ${name} the user` : `The child of ${name}`, since, until, due);
    if (message) return fail(Math.min(due.ms, history.ended.ms), call, message);
  }
  return idleLeg(facts) ?? held(facts.tellings.length > 0);
}
