import { formatTime } from '../../../history/clock.ts';
import type { Moment } from '../../../history/history.ts';
import type { Host, Written } from '../../../history/verbatim.ts';
import { groupBy } from '../../../support/lists.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { damagedThreads, isWreck } from './damage.ts';
import { eventsOf, hostsOf } from './heard.ts';

/** When the oldest record that was not confirmed at this moment had first been tried. */
function behindSince(written: readonly Written[], { step }: Moment): Moment | undefined {
  const stored = new Set<number>();
  for (const { confirmed, record } of written)
    if (confirmed && confirmed.step <= step) stored.add(record.sequence);
  return written.find(({ at, record }) => at.step < step && !stored.has(record.sequence))?.at;
}

/** `store:missed` comes after a wait that has run out, and `store:recovered` once that thread has caught up. */
function falseOutage({ history }: Facts, host: Host, isLast: boolean): string | undefined {
  const heard = host.events.filter(
    ({ event }) => event.type === 'store:missed' || event.type === 'store:recovered',
  );
  for (const [thread, events] of groupBy(heard, ({ event }) => ('thread' in event ? event.thread : null))) {
    const written = host.written.filter(({ record }) => record.thread === thread);
    for (const [index, { event, at }] of events.entries()) {
      const isMiss = event.type === 'store:missed';
      const words = isMiss ? /failed: \S|more than \d+ ms/ : /stored/;
      const wasBehind = behindSince(written, at);
      if (isMiss !== (index % 2 === 0) || isMiss !== (wasBehind !== undefined))
        return `At ${formatTime(at.ms)} the event ${event.type} came with no ground.`;
      if (!('message' in event && words.test(event.message)))
        return `At ${formatTime(at.ms)} the event ${event.type} did not say what had happened.`;
    }
    if (isLast && events.length % 2 === 1 && !behindSince(written, history.ended))
      return 'The store came back, and the host was not told.';
  }
  return undefined;
}

/** Each record that an opening finds missing or unreadable is reported, with its number, and nothing else is. */
function falseDamage(facts: Facts, host: Host, index: number): string | undefined {
  const due: string[] = [];
  for (const [thread, records] of groupBy(host.found, ({ thread }) => thread)) {
    let next = 0;
    for (const record of records.sort((a, b) => a.sequence - b.sequence)) {
      const { sequence } = record;
      if (sequence > next) due.push(`${thread} ${[...new Set([next, sequence - 1])]}`);
      if (isWreck(record)) due.push(`${thread} ${sequence}`);
      next = sequence + 1;
    }
  }
  const opening = facts.history.reads?.findLast(
    (read) => read.host === index && read.flaws.length > 0 && read.of === 'conversation',
  );
  for (const { fault } of opening?.flaws ?? []) if (fault === 'nameless') due.push('null null');
  const damaged = damagedThreads(facts, index);
  const told: string[] = [];
  const reloads = facts.history.reads?.filter((read) => read.host === index && read.of === 'child') ?? [];
  for (const { event, at } of host.events) {
    if (event.type !== 'store:damaged') continue;
    const { thread, message } = event;
    if (!/\b(record|row)/i.test(message)) return 'A store:damaged event did not say what had happened.';
    // A resume reads its child again, and only a parent can tell that the last records are gone.
    const isOfResume = reloads.some(
      ({ ended, flaws }) => flaws.length > 0 && ended?.ms === at.ms && ended.step <= at.step,
    );
    if (damaged.includes(thread ?? '') && (isOfResume || message.includes('last records'))) continue;
    told.push(`${thread} ${message.match(/\d+/g)}`);
  }
  return told.sort().join() === due.sort().join()
    ? undefined
    : 'The store:damaged events did not name the records that were missing.';
}

/** A child that is called `not_stored` has missed the store, and its host must have been told so. */
function untoldMiss({ deliveries, storage, history }: Facts): string | undefined {
  const untold = deliveries.find(({ call, result: { claim, at } }) => {
    if (claim.resumeStatus !== 'not_stored' || history.drains.length > 0) return false;
    if (storage.wasDamaged(call.child, at)) return false;
    const host = history.verbatim?.hosts[storage.lifeAt(at)];
    return host && !eventsOf(host, 'store:missed').some(({ event }) => event.thread === claim.childId);
  });
  return untold && `The child of "${untold.call.name}" was not stored, and the host was not told.`;
}

/** The host is told just when the store has let it down, has come back, or has lost a record. */
export function falseStoreEvent(facts: Facts): Verdict | undefined {
  const hosts = hostsOf(facts);
  let problem = facts.history.writes.length > 0 ? untoldMiss(facts) : undefined;
  for (const [index, host] of hosts.entries())
    problem ??= falseOutage(facts, host, host === hosts.at(-1)) ?? falseDamage(facts, host, index);
  return problem ? fail(facts.history.ended.ms, undefined, problem) : undefined;
}
