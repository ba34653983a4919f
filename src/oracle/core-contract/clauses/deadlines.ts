import { startsLeg } from '../../../history/facts.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { dueAfterMs, frozenSpans } from '../../evidence/delays.ts';
import type { Facts, Work } from '../facts.ts';

/** The time by which a wait must be over, and why. */
export interface Deadline {
  ms: number;
  says: string;
}

const never: Deadline = { ms: Infinity, says: '' };

const sooner = (deadline: Deadline, ms: number, says: string): Deadline =>
  ms < deadline.ms ? { ms, says } : deadline;

/** A leg's own end may wait for the store, but no stop or bound does. */
export function endDeadline({ storage, history }: Facts, { causes, call, thread }: Work): Deadline {
  let deadline = never;
  for (const { at, binding, natural, status, says } of causes) {
    if (!binding) continue;
    const written = { ms: at.ms, step: at.step < Infinity ? at.step : (call?.issued.step ?? 0) };
    // A round's answer waits for every thread.
    const threads = call ? [thread] : status === 'completed' ? [...storage.threads] : [];
    const waitsMs = natural ? threads.map((each) => storage.waitEndsMs(each, written)) : [];
    // A freeze stops the clock of a wait for the store.
    const dueMs = dueAfterMs(frozenSpans(history), at.ms, Math.max(at.ms, ...waitsMs) - at.ms);
    deadline = sooner(deadline, dueMs, says);
  }
  return deadline;
}

/** When the wait for a start runs out, unless the launch has reported by then. */
export function startDeadlineMs(facts: Facts, call: Call, { call: first }: Work): number {
  const { launch } = first ?? {};
  const sinceMs = call === first ? (launch?.began.ms ?? Infinity) : call.issued.ms;
  const dueMs = sinceMs + (facts.history.limits.startTimeout ?? Infinity);
  return launch && (launch.ended?.ms ?? Infinity) >= dueMs ? dueMs : Infinity;
}

function legDeadline(facts: Facts, call: Call): Deadline {
  const { storage } = facts;
  const about = facts.subjectOf(call);
  if (!about?.accepted) return { ms: call.issued.ms, says: 'it had been refused' };
  let deadline = endDeadline(facts, about);
  deadline = sooner(deadline, about.call?.closings[0]?.at.ms ?? Infinity, 'its child had ended');
  const startMs = startDeadlineMs(facts, call, about);
  // The history has only the last host's launch.
  if (facts.drainOf(about)) return deadline;
  if ((about.call?.launch?.ended?.ms ?? Infinity) > startMs)
    deadline = sooner(deadline, startMs, 'startTimeout was due');
  if (startsLeg(call) && call.ids.childId !== undefined && !(about.leg && !call.launch)) {
    const recordedMs = Math.max(
      ...[about.thread, about.parent?.thread ?? null].map((id) => storage.waitEndsMs(id, call.issued)),
      storage.reloadEndsMs(about.thread, call.issued),
    );
    if ((call.launch?.began.ms ?? Infinity) > recordedMs)
      deadline = sooner(deadline, recordedMs, 'its launch was due');
  }
  return deadline;
}

/** Until a yes. The top agent stops waiting at its round's reserve. */
function approvalDeadline(facts: Facts, call: Call): Deadline {
  const [ask] = call.asks ?? [];
  if (!ask) {
    // A runner with hooks may ask only once its tool has begun, and has suspended.
    const { thread } = facts.actorOf(call);
    const ms = facts.history.verbatim?.hooks ? facts.storage.waitEndsMs(thread, call.issued) : call.issued.ms;
    return { ms, says: 'the person was due to be asked' };
  }
  const { approvalTimeout } = facts.history.limits;
  const reserveMs = facts.reserveMs(facts.actorOf(call));
  const over = sooner(never, ask.ended?.ms ?? Infinity, 'the wait for the person was over');
  const due = sooner(over, ask.began.ms + (approvalTimeout ?? Infinity), 'approvalTimeout was due');
  return sooner(due, reserveMs, 'only the reserve was left');
}

/** The top agent's tools end when half of its reserve is left. */
export function toolsEndMs(facts: Facts, work: Work): number {
  const reserveMs = facts.history.limits.handOverReserve;
  return reserveMs ? facts.reserveMs(work) + Math.ceil(reserveMs / 2) : Infinity;
}

/** When a tool that had to queue got its slot: when the last of the others that ended before its run had ended. */
function slotAt({ history }: Facts, call: Call): Moment | undefined {
  const slots = history.limits.maxConcurrentTools ?? Infinity;
  const beside = history.modelCalls[call.turn ?? -1]?.calls ?? [];
  if (beside.length <= slots) return undefined;
  const step = (call.runs[0]?.began ?? call.results[0]?.at ?? call.lost)?.step ?? Infinity;
  let latest: Moment | undefined;
  let others = 0;
  for (const id of beside) {
    const { kind, results, asks } = history.calls[id] as Call;
    // After a restart, a call that is asked about again gets another result.
    const askedStep = asks?.at(-1)?.began.step ?? 0;
    const at = results.find((result) => result.at.step > askedStep)?.at ?? { ms: Infinity, step: Infinity };
    if (kind !== 'tool' || id === call.id) continue;
    if (at.step > step) others += 1;
    else if (at.step > (latest?.step ?? 0)) latest = at;
  }
  return others >= slots && !call.runs[0] ? { ms: Infinity, step: Infinity } : latest;
}

function toolDeadline(facts: Facts, call: Call): Deadline {
  const [run] = call.runs;
  const yes = call.asks?.find(({ approved }) => approved)?.ended;
  if (call.asks && !call.arguments && !yes && !run) return approvalDeadline(facts, call);
  const caller = facts.actorOf(call);
  const slot = slotAt(facts, call);
  const ready = slot && slot.step > (yes?.step ?? 0) ? slot : (yes ?? call.issued);
  const recordedMs = facts.storage.waitEndsMs(caller.thread, ready);
  if (!run || run.began.ms > recordedMs) return { ms: recordedMs, says: 'its tool was due to run' };
  const over = sooner(never, run.ended?.ms ?? Infinity, 'its tool had ended');
  const ended = sooner(over, toolsEndMs(facts, caller), 'half of the reserve was left');
  return sooner(ended, run.began.ms + (facts.history.limits.toolTimeout ?? Infinity), 'toolTimeout was due');
}

function ownDeadline(facts: Facts, call: Call): Deadline {
  if (call.kind === 'tool') return toolDeadline(facts, call);
  if (call.kind === 'wait' || startsLeg(call)) return legDeadline(facts, call);
  const { limits } = facts.history;
  const about = call.kind === 'send' ? facts.subjectOf(call) : undefined;
  if (!about) return { ms: call.issued.ms, says: 'it had nothing to wait for' };
  const written = sooner(
    never,
    facts.storage.waitEndsMs(about.thread, call.issued),
    'its message was written',
  );
  return sooner(written, call.issued.ms + (limits.startTimeout ?? Infinity), 'startTimeout was due');
}

/** The first reason that a call has to settle. The round's reserve is `inside-round`'s to judge. */
export function deadlineOf(facts: Facts, call: Call): Deadline {
  const caller = facts.waiterOf(call);
  let deadline = sooner(
    ownDeadline(facts, call),
    caller.end?.at.ms ?? Infinity,
    `its caller's work was over`,
  );
  if (caller.round && call.kind !== 'tool') {
    deadline = sooner(
      deadline,
      call.issued.ms + (facts.history.limits.maxWait ?? Infinity),
      'maxWait was due',
    );
  }
  return deadline.ms < call.issued.ms ? { ms: call.issued.ms, says: deadline.says } : deadline;
}
