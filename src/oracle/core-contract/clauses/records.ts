import { formatTime } from '../../../history/clock.ts';
import type { Moment } from '../../../history/history.ts';
import type { Host, Written } from '../../../history/verbatim.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { damagedThreads, isWreck } from './damage.ts';
import { eventsOf, hostsOf } from './heard.ts';

type Stored = Written['record'];

/** Whether a thread has work under way after a record of this type. Other types may leave it either way. */
const UNDER_WAY = new Map([
  ['prompt', true],
  ['leg', true],
  ['started', true],
  ['continued', true],
  ['result', true],
  ['paused', true],
  ['outcome', false],
]);

/** It says nothing that the records before it have not. */
function isNeedless(
  { entry, unfinished }: Stored,
  before: Stored['entry'] | undefined,
  wasUnfinished: boolean,
): boolean {
  const { type, drop, messages, callIds } = entry;
  if (unfinished === wasUnfinished || callIds?.length === 0 || (drop === 0 && messages?.length === 0))
    return true;
  return (type === 'shortened' || type === 'approval') && JSON.stringify(entry) === JSON.stringify(before);
}

/** A store hands a conversation on only after seconds of silence, so a write that it has just confirmed settles it. */
const OWNED_FOR_MS = 1_000;

const mayDoubtOwnership = ({ claimed, written }: Host, at: Moment): boolean =>
  claimed &&
  !written.some(
    ({ confirmed }) => confirmed && confirmed.step < at.step && confirmed.ms >= at.ms - OWNED_FOR_MS,
  );

/** One thread's records, as a host found them and added to them. */
class Log {
  /** By sequence number: the step from which it was known to be stored. */
  private readonly storedAt: number[] = [];
  private next = 0;
  /** The first record after the last gap. */
  private unbrokenFrom = 0;
  /** By type. */
  private readonly latest: Record<string, Stored['entry']> = {};
  unfinished = false;
  /** A record that may have said whether work is under way cannot be read, so it is said again. */
  inDoubt = false;

  constructor(found: readonly Stored[], isDamaged = false) {
    for (const record of found.toSorted((a, b) => a.sequence - b.sequence)) {
      const { sequence, unfinished, confirmed } = record;
      const isLost = isWreck(record) || ((isDamaged || !confirmed) && sequence > this.next);
      this.inDoubt = (this.inDoubt || isLost) && (isWreck(record) || unfinished === undefined);
      if (sequence > this.next) this.unbrokenFrom = sequence;
      this.storedAt[sequence] = 0;
      this.next = sequence + 1;
      this.unfinished = unfinished ?? this.unfinished;
    }
  }

  /** Says what is wrong with a write. */
  add(host: Host, { record, at, confirmed }: Written): string | undefined {
    const { sequence, entry, unfinished, confirmed: [from, to] = [-1, -1] } = record;
    this.storedAt[sequence] = Math.min(this.storedAt[sequence] ?? Infinity, confirmed?.step ?? Infinity);
    if (sequence < this.next)
      return this.storedAt[sequence] === 0 && at.step > 0 ? 'took the place of another' : undefined;
    if (sequence > this.next++) return 'left a gap';
    // A write that ends at once leaves nothing in doubt.
    const isKnown = to === sequence || confirmed !== at;
    if (
      from !== this.unbrokenFrom ||
      !isKnown ||
      (to > from && !((this.storedAt[to - 1] ?? Infinity) <= at.step))
    )
      return 'was wrong about the records that were stored before it';
    const isCheck = entry.type === 'mark' && unfinished === undefined;
    if (isCheck && !mayDoubtOwnership(host, at)) return 'asked whose the conversation was, with no ground';
    if (!this.inDoubt && isNeedless(record, this.latest[entry.type], this.unfinished))
      return 'said nothing new';
    this.latest[entry.type] = entry;
    this.inDoubt &&= unfinished === undefined;
    this.unfinished = unfinished ?? this.unfinished;
    // A result that closes an earlier host's turn begins no work.
    const isLeftOver = entry.type === 'result' && !this.latest.turn && unfinished === undefined;
    return this.inDoubt || isLeftOver || (UNDER_WAY.get(entry.type) ?? this.unfinished) === this.unfinished
      ? undefined
      : 'was wrong about whether its work was unfinished';
  }
}

/** The threads that may have work under way once a host has done all that it will. */
function unendedThreads({ history }: Facts, host: Host): Set<string> {
  const heardOf = new Set(host.events.map(({ event }) => ('childId' in event ? event.childId : undefined)));
  const threads = new Set<string>();
  for (const { closings, ids } of history.calls)
    if (closings.length === 0 && ids.childId && heardOf.has(ids.childId)) threads.add(ids.childId);
  const outcome = history.rounds.findLast(({ armed }) => armed)?.outcome;
  if (outcome === 'hung' || outcome === 'crashed' || outcome === 'drained') threads.add('top');
  return threads;
}

function falseEnd(facts: Facts, host: Host, logs: Map<string, Log>): string | undefined {
  const { history, storage } = facts;
  if (history.capped || history.runaway || storage.hadTrouble) return undefined;
  if (host === hostsOf(facts).at(-1)) {
    // After damage, only its next round ends the top agent's work. Nobody ends that of a child with no readable record.
    const isStuck = (thread: string): boolean =>
      damagedThreads(facts, hostsOf(facts).length).includes(thread) &&
      (thread === 'top' || host.found.every((record) => record.thread !== thread || isWreck(record)));
    const open = [...logs.keys()].filter((thread) => logs.get(thread)?.unfinished && !isStuck(thread));
    if (open.length === 0) return undefined;
    const unended = unendedThreads(facts, host);
    const isStale = open.some((thread) => !unended.has(thread));
    return isStale ? 'The store still listed work as unfinished that had ended.' : undefined;
  }
  const last = eventsOf(host, 'round:ended').at(-1);
  const isCutOff = last?.event.outcome === 'drained' && facts.rounds[last.round]?.modelCalls.length;
  return isCutOff && !logs.get('top')?.unfinished
    ? 'A round that a drain cut off was not listed as unfinished.'
    : undefined;
}

/** A thread's records are numbered without a gap, and are true about earlier ones and about unfinished work. */
export function falseRecord(facts: Facts): Verdict | undefined {
  for (const [index, host] of hostsOf(facts).entries()) {
    const logs = new Map<string, Log>();
    for (const [thread, found] of groupBy(host.found, ({ thread }) => thread))
      logs.set(thread, new Log(found, damagedThreads(facts, index).includes(thread)));
    const isUnfinished = [...logs.values()].some(({ unfinished }) => unfinished);
    // What an outage has held up is read later than the list was, or never.
    const wasHeldUp = facts.history.reads?.some(
      (read) => read.host === index && read.of !== 'child' && read.ended?.step !== read.began.step,
    );
    if (!wasHeldUp && host.unfinished && host.unfinished.join() !== (isUnfinished ? 'conversation' : ''))
      return fail(
        facts.history.ended.ms,
        undefined,
        'A new host was misled about the unfinished conversations.',
      );
    for (const written of host.written) {
      const { at, record } = written;
      if (!logs.has(record.thread)) logs.set(record.thread, new Log([]));
      const problem = logs.get(record.thread)?.add(host, written);
      if (problem)
        return fail(
          at.ms,
          undefined,
          `At ${formatTime(at.ms)} a record of the type ${record.entry.type} ${problem}.`,
        );
    }
    const problem = falseEnd(facts, host, logs);
    if (problem) return fail(facts.history.ended.ms, undefined, problem);
  }
  return undefined;
}
