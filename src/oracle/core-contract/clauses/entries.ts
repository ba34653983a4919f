import { formatTime } from '../../../history/clock.ts';
import type { Written } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf } from './heard.ts';

type Stored = Written['record'];

/** The records that follow all the results of the last turn. */
const ENDS_A_TURN = new Set(['turn', 'outcome', 'paused']);

function falseEntry({ entry }: Stored, callIds: ReadonlySet<string | undefined>): string | false {
  if (entry.timeLeftMs === Infinity) return 'had a time that JSON cannot hold';
  const { type, reply, message, again, unread } = entry;
  const named = type === 'shown' ? [entry.callId ?? ''] : [entry.shown ?? []].flat();
  if (!named.every((callId) => callId && callIds.has(callId))) return 'named a call that was never made';
  if (unread?.length === 0) return 'had an empty list';
  if ([reply, message].some((each) => each && 'native' in each && each.native === undefined))
    return 'had a native part with nothing in it';
  if (reply && (reply.role !== 'assistant' || (reply.reasoning && !reply.reasoning.includes('[hb:'))))
    return "held a turn that was not the model's";
  if (again && !message?.text.includes('still waiting'))
    return 'had a person asked again about a call that was over';
  const isCutOff =
    message?.role === 'tool' &&
    !message.name.startsWith('read_result') &&
    message.text.startsWith('This call was ');
  return isCutOff && !message.isError && 'passed a call that was cut off for a success';
}

/** A record holds only what happened, and each call of a turn has its result on record before its thread goes on. */
export function falseEntries(facts: Facts): Verdict | undefined {
  // A child's id stands for that of a leg whose record is damaged.
  const callIds = new Set(facts.history.calls.map(({ ids }) => ids.childId));
  for (const host of hostsOf(facts))
    for (const { event } of eventsOf(host, 'call:started')) callIds.add(event.callId);
  for (const { written } of hostsOf(facts)) {
    const threads = new Map<string, { next: number; owed: number }>();
    for (const { record, at } of written) {
      const { thread, sequence, entry } = record;
      const { next = 0, owed = 0 } = threads.get(thread) ?? {};
      if (sequence < next) continue;
      const isEarly = owed > 0 && ENDS_A_TURN.has(entry.type);
      const problem = isEarly ? 'came before a result of the last turn' : falseEntry(record, callIds);
      if (problem)
        return fail(
          at.ms,
          undefined,
          `At ${formatTime(at.ms)} a record of the type ${entry.type} ${problem}.`,
        );
      const left = entry.reply?.toolCalls.length ?? owed - Number(entry.type === 'result');
      threads.set(thread, { next: sequence + 1, owed: left });
    }
  }
  return undefined;
}
