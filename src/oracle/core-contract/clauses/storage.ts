import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import { isByHost } from '../../../history/work.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts, Work } from '../facts.ts';
import { toolsEndMs } from './deadlines.ts';
import { isPastDrain } from './drains.ts';

/** Whether the store gave a ground not to run this call. */
export function wasUnstored(facts: Facts, call: Call, at: Moment): boolean {
  const threads = [facts.actorOf(call).thread, ...(call.kind === 'tool' ? [] : [call.child])];
  const { storage, history } = facts;
  // A drain whose own time is up does not wait out `storeTimeout` for a record that is still on its way.
  const isDrained = isPastDrain(history, at);
  return threads.some(
    (thread) => storage.wasLetDown(thread, call.issued, at) || (isDrained && storage.isBehind(thread, at)),
  );
}

/** Finds a tool that ran, or a child that was launched, before its record was confirmed. */
export function unrecordedEffect({ history, storage, calls }: Facts): Verdict | undefined {
  for (const call of history.writes.length > 0 ? calls : []) {
    const began = (call.launch ?? call.runs[0])?.began;
    if (!began) continue;
    const isStored = (kind: 'turn' | 'leg'): boolean => {
      const record = storage.recordOf(kind, call.id);
      // A later host has read it back, whatever the writer was told.
      const wasRead = record?.landed === true && storage.lifeAt(record.began) < storage.lifeAt(began);
      return wasRead || (record?.confirmed.step ?? Infinity) < began.step;
    };
    if ((call.turn === null || isStored('turn')) && (!call.launch || isStored('leg'))) continue;
    const what = call.launch ? 'launched its child' : 'ran';
    return fail(began.ms, call, `At ${formatTime(began.ms)} "${call.name}" ${what}, and was not yet stored.`);
  }
  return undefined;
}

/** Finds a call that was not run for the store's sake, although the store was well. */
export function groundlessRefusal(facts: Facts): Verdict | undefined {
  for (const call of facts.calls) {
    const [result] = call.results;
    if (result?.claim.status !== 'not_run' && result?.claim.reason !== 'not_stored') continue;
    const hasGround =
      wasUnstored(facts, call, result.at) ||
      (call.kind === 'tool' && result.at.ms >= toolsEndMs(facts, facts.actorOf(call)));
    if (hasGround && !call.launch && call.runs.length === 0) continue;
    const { ms } = result.at;
    return fail(
      ms,
      call,
      `At ${formatTime(ms)} "${call.name}" was said not to have run for want of its record, with no such ground.`,
    );
  }
  return undefined;
}

/** A tool waits out its own `storeTimeout` for a slow write, however long others have waited for theirs. */
export function hastyRefusal(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  if (history.freezes.length + history.drains.length > 0 || !storage.hadTrouble) return undefined;
  for (const call of facts.calls) {
    const { kind, issued, results } = call;
    if (kind !== 'tool' || results[0]?.claim.status !== 'not_run') continue;
    const { ms } = results[0].at;
    const actor = facts.actorOf(call);
    const dueMs = Math.min(issued.ms + (history.limits.storeTimeout ?? Infinity), toolsEndMs(facts, actor));
    const hasFailed = history.writes.some(
      ({ child, ok, ended }) => child === actor.thread && ok === false && ended && ended.ms <= ms,
    );
    if (ms < dueMs && !hasFailed)
      return fail(ms, call, `At ${formatTime(ms)} "${call.name}" gave up on its record before its time.`);
  }
  return undefined;
}

function falseWordOnStorage(facts: Facts, { round, modelCalls, causes }: Work): string | undefined {
  const { storage, history } = facts;
  const answered = modelCalls.at(-1)?.ended;
  if (round?.outcome !== 'answered' || !round.ended || !answered) return undefined;
  const { ended, unstored } = round;
  const threads = [...storage.threads];
  if (!unstored) {
    // The host's own resume is noted in the top thread, and is no part of the round.
    const isHostNoted = facts.calls.some(
      (call) => isByHost(call) && call.results.some(({ at }) => at.ms >= answered.ms && at.ms <= ended.ms),
    );
    const isBehind = (thread: number | null): boolean =>
      (storage.caughtUp(thread, answered)?.step ?? 0) > ended.step ||
      (thread === null && !isHostNoted && storage.isBehind(null, ended));
    return threads.some(isBehind) ? 'as stored, but a record of it was not' : undefined;
  }
  const wasCutShort =
    causes.some(({ natural, at }) => !natural && at.ms <= ended.ms) ||
    history.drains.some(({ began }) => began.ms <= ended.ms);
  const hasGround = threads.some((thread) =>
    wasCutShort
      ? (storage.caughtUp(thread, ended)?.step ?? 0) > answered.step
      : storage.wasLetDown(thread, answered, ended),
  );
  return hasGround ? undefined : 'as not stored, with no such ground';
}

/** An answer is given as stored just when all that its round did is. */
export function falseAcknowledgement(facts: Facts): Verdict | undefined {
  for (const work of facts.history.writes.length > 0 ? facts.rounds : []) {
    const problem = falseWordOnStorage(facts, work);
    const ms = work.round?.ended?.ms ?? 0;
    if (problem)
      return fail(ms, undefined, `At ${formatTime(ms)} the answer of ${work.name} was given ${problem}.`);
  }
  return undefined;
}
