import { formatTime } from '../../../history/clock.ts';
import type { Call, Moment } from '../../../history/history.ts';
import type { Flaw, Read } from '../../../history/reads.ts';
import { isCommitted } from '../../../history/summary.ts';
import type { Host, Written } from '../../../history/verbatim.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Delivery, Facts } from '../facts.ts';
import { childIdOf, eventsOf, hostsOf, threadIdOf } from './heard.ts';
import { MOST_NOTICES } from './inbox.ts';

type Stored = Written['record'];

export const isWreck = ({ entry }: Stored): boolean => entry.type === 'corrupt' || entry.type === 'malformed';

/** The core's ids of the threads in which this host, or an earlier one, was given damaged records. */
export const damagedThreads = (facts: Facts, host: number): (string | undefined)[] =>
  (facts.history.reads ?? []).flatMap((read) =>
    read.host <= host ? read.flaws.map(({ child }) => threadIdOf(facts, child)) : [],
  );

/** When the host that was at work at this moment began to go away. */
const hostEndsAt = ({ history: { crashes, drains } }: Facts, since: Moment): number =>
  Math.min(
    ...[...crashes, ...drains.map(({ began }) => began)].map(({ step }) =>
      step > since.step ? step : Infinity,
    ),
  );

/** The child's last leg has lost its outcome, which its parent had been shown as stored. */
function isCutShort(facts: Facts, { began }: Read, child: number, readable: Stored[]): boolean {
  const { callId } = readable.findLast(({ entry }) => entry.type === 'leg')?.entry ?? {};
  if (readable.some(({ entry }) => entry.type === 'outcome' && entry.callId === callId)) return false;
  const work = facts.workOf(child).find(({ call }) => call?.ids.callId === callId);
  const parent = work?.parent?.thread;
  if (
    parent === undefined ||
    facts.storage.wasDamaged(parent, began) ||
    facts.storage.lostWrites(parent, began)
  )
    return false;
  const keptAt = ({ call, late, result }: Delivery): Moment | null | undefined =>
    late
      ? facts.history.modelCalls.find(
          (turn) => isCommitted(turn) && turn.notices.some((each) => each === result),
        )?.ended
      : call.shown?.at;
  return facts.deliveriesAbout(work).some((delivery) => {
    const { resumable, reason } = delivery.result.claim;
    return resumable && reason !== 'interrupted' && (keptAt(delivery)?.step ?? Infinity) < began.step;
  });
}

/** Whether a host that opens the conversation can tell that this flaw may hide something that the child did. */
function showsAtOpening(
  facts: Facts,
  read: Read,
  { child, sequence, fault }: Flaw,
  found: Stored[],
): boolean {
  if (fault === 'corrupt' || fault === 'malformed') return true;
  const own = found.filter(({ thread }) => thread === childIdOf(facts, child));
  if (own.some((record) => record.sequence === sequence)) return false;
  const readable = own.filter((record) => !isWreck(record)).sort((a, b) => a.sequence - b.sequence);
  // The records of an earlier release do not say what was confirmed, so any gap counts.
  if (facts.history.host.upgraded && readable.some((record) => record.sequence > sequence)) return true;
  return (
    readable.some(({ confirmed: [from, to] = [0, 0] }) => from <= sequence && sequence < to) ||
    isCutShort(facts, read, child as number, readable)
  );
}

/** A host that reads a child back knows that it has stored, or has found, each record before the new leg's. */
function showsAtResume({ history, storage }: Facts, read: Read, flaw: Flaw): boolean {
  const { child, began, ended, host } = read;
  const isKnown = history.reads?.some(
    (other) =>
      other.of === 'conversation' && other.host <= host && other.flaws.some((each) => each.child === child),
  );
  const written =
    history.verbatim?.hosts[host]?.written.filter(
      ({ record }) => record.thread === history.calls[child ?? -1]?.ids.childId,
    ) ?? [];
  const leg = written.findLast(({ at, record }) => record.entry.type === 'leg' && at.step < began.step);
  // A write that was tried again may have mended it.
  if (written.filter(({ record }) => record.sequence === flaw.sequence).length > 1) return false;
  const isInTime = (ended?.ms ?? Infinity) < began.ms + (history.limits.storeTimeout ?? Infinity);
  const isOfEarlierLeg = leg?.at.ms === began.ms && flaw.sequence < leg.record.sequence;
  return isInTime && isOfEarlierLeg && !isKnown && !storage.lostWrites(child, began);
}

/** The host is told, and the child is neither offered for a resume nor run again. */
function falseTrust(facts: Facts, host: Host, since: Moment, child: number): string | undefined {
  const { name } = facts.history.calls[child] ?? {};
  const overStep = hostEndsAt(facts, since);
  const isLater = (at: Moment | undefined): boolean => !!at && at.step > since.step && at.step < overStep;
  if (!eventsOf(host, 'store:damaged').some(({ event }) => event.thread === childIdOf(facts, child)))
    return `the damage to the child of "${name}" was not reported`;
  if (facts.workOf(child).some(({ call }) => isLater(call?.launch?.began)))
    return `the child of "${name}" was run on a damaged transcript`;
  const isOffered = facts.deliveries.some(
    ({ about, result: { at, claim } }) => about?.thread === child && claim.resumable && isLater(at),
  );
  return isOffered ? `the child of "${name}" was offered for a resume, although it was damaged` : undefined;
}

/** A child's turns can be read, but no record of how its leg began or ended. */
const isWorkAlone = (records: Stored[]): boolean =>
  records.some(({ entry }) => entry.reply?.text || entry.reply?.toolCalls.length) &&
  !records.some(({ entry }) => ['leg', 'paused', 'outcome'].includes(entry.type));

/** Each outcome that can be read reaches the top agent, if no readable record of that says that it has. */
function undelivered(facts: Facts, { found }: Host, since: Moment): string | undefined {
  const { modelCalls, calls, contextWindow } = facts.history;
  const turn = modelCalls.find(({ leg, began }) => leg === null && began.step > since.step);
  if (
    !turn ||
    turn.began.step > hostEndsAt(facts, since) ||
    contextWindow ||
    turn.notices.length >= MOST_NOTICES
  )
    return undefined;
  const readable = found.filter((record) => !isWreck(record));
  const children = new Set(readable.flatMap(({ thread, parent }) => (parent === null ? [] : thread)));
  const shown = readable.flatMap(({ parent, entry }) =>
    parent === null ? (entry.type === 'shown' ? entry.callId : (entry.shown ?? [])) : [],
  );
  for (const { parent, entry } of readable) {
    if (!entry.started || children.has(parent ?? '') || shown.includes(entry.callId)) continue;
    const call = calls.find(({ ids }) => ids.callId === entry.callId);
    if (
      !turn.notices.some(
        (notice) => notice.call === call?.id && notice.claim.status === entry.outcome?.status,
      )
    )
      return `the outcome of "${call?.name}" was readable, and was not delivered`;
  }
  for (const [thread, records] of groupBy(readable, (record) => record.thread)) {
    const parent = records[0]?.parent;
    if (!parent || children.has(parent) || !isWorkAlone(records) || shown.includes(thread)) continue;
    const own = calls.filter(({ child }) => childIdOf(facts, child) === thread);
    const isTold = ({ id, ids }: Call): boolean =>
      shown.includes(ids.callId ?? '') || turn.notices.some((notice) => notice.call === id);
    if (!own.some(isTold)) return `the work of "${own[0]?.name}" was readable, and was not delivered`;
  }
  return undefined;
}

/** A child whose readable records end in the middle of a leg has not completed, whatever an earlier leg did. */
function staleAnswer(facts: Facts, { found }: Host, since: Moment, child: number): string | undefined {
  const last = found
    .filter(
      ({ thread, entry }) => thread === childIdOf(facts, child) && /^(started|outcome)$/.test(entry.type),
    )
    .sort((a, b) => a.sequence - b.sequence)
    .at(-1);
  const wentOn = facts.workOf(child).some(({ call }) => (call?.launch?.began.step ?? 0) > since.step);
  if (last?.entry.type !== 'started' || wentOn) return undefined;
  const told = facts.deliveries.find(
    ({ call, late, result: { at, claim } }) =>
      !late &&
      call.kind === 'wait' &&
      call.child === child &&
      claim.status === 'completed' &&
      call.issued.step > since.step &&
      at.step < hostEndsAt(facts, since),
  );
  return told && `"${told.call.name}" was given an earlier answer of a child that had been cut off`;
}

function problemOf(facts: Facts, read: Read, since: Moment): string | undefined {
  const host = hostsOf(facts)[read.host] as Host;
  const isOpening = read.of === 'conversation';
  for (const flaw of read.flaws) {
    if (flaw.child === null) continue;
    const shows = isOpening
      ? showsAtOpening(facts, read, flaw, host.found)
      : showsAtResume(facts, read, flaw);
    const problem =
      (shows && falseTrust(facts, host, since, flaw.child)) ||
      (isOpening && staleAnswer(facts, host, since, flaw.child));
    if (problem) return problem;
  }
  return isOpening ? undelivered(facts, host, since) : undefined;
}

/** A child whose records are damaged is not trusted again, and what can still be read is delivered. */
export function badRecovery(facts: Facts): Verdict | undefined {
  for (const read of facts.history.reads ?? []) {
    const { flaws, ended } = read;
    const problem = flaws.length > 0 && ended && problemOf(facts, read, ended);
    if (problem) return fail(ended.ms, undefined, `After the read of ${formatTime(ended.ms)}, ${problem}.`);
  }
  return undefined;
}
