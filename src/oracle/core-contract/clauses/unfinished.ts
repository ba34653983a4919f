import { formatTime } from '../../../history/clock.ts';
import type { Host, Written } from '../../../history/verbatim.ts';
import { fail, type Verdict } from '../../verdict.ts';
import type { Facts } from '../facts.ts';
import { eventsOf, hostsOf } from './heard.ts';

type Stored = Written['record'];

const isOfTop = ({ parent }: Stored): boolean => parent === null;

const isListed = (records: readonly Stored[]): boolean | undefined =>
  records.findLast(({ unfinished }) => unfinished !== undefined)?.unfinished;

/** A crash must find the top agent listed from its prompt on, and no longer once its answer is stored. */
function falseRound({ history }: Facts, host: Host): string | undefined {
  const written = host.written.filter(({ record }) => isOfTop(record));
  const first = eventsOf(host, 'model:started').find(({ leg }) => leg === null);
  const before = written.filter(({ at }) => first && at.step <= first.at.step).map(({ record }) => record);
  if (first && !isListed(before))
    return `At ${formatTime(first.at.ms)} a round was at work, and was not listed as unfinished.`;
  if (history.modelCalls.some(({ viaClient }) => viaClient)) return undefined;
  const answer = written.find(
    ({ record: { entry, unfinished } }) => entry.reply?.toolCalls.length === 0 && unfinished !== false,
  );
  return answer && `At ${formatTime(answer.at.ms)} an answer was stored, and left its round unfinished.`;
}

/** A round that an earlier host left stays on the list until the conversation is closed. */
function falseClosing({ found, written, lastRecords }: Host): string | undefined {
  const records = [...found, ...written.map(({ record }) => record), ...lastRecords].filter(isOfTop);
  return isListed(records.sort((a, b) => a.sequence - b.sequence))
    ? 'The conversation was closed, and was still listed as unfinished.'
    : undefined;
}

/** The records say that the top agent has unfinished work just while it has. */
export function falseUnfinished(facts: Facts): Verdict | undefined {
  const { history, storage } = facts;
  const hosts = hostsOf(facts);
  const [first, last] = [hosts[0], hosts.at(-1)];
  if (!first || !last || storage.hadTrouble || history.reads || history.capped || history.runaway)
    return undefined;
  const problem = falseRound(facts, first) ?? (last.opened && falseClosing(last));
  return problem ? fail(history.ended.ms, undefined, problem) : undefined;
}
